strings:
  marks:
    behind: Desactualizado
    beside: '[Desactualizado. El original dice ahora: {{original}}]'
    original: 'El original dice ahora:'
    seeChanges: Ver cambios
    changes: Cambios en el original desde que se tradujo
    openOriginal: Abrir el original
    untranslated: Sin traducir
    withdrawn: Esta regla no está en el original.
    numbers:
      0: cero
      1: un, uno, una, primer*
      2: dos, segund*
      3: tres, tercer*
      4: cuatro*
      5: cinco*
      6: seis*
      7: siete*
      8: ocho*
      9: nueve*
      10: diez
      11: once
      12: doce
      13: trece
      14: catorce
      15: quince
      16: dieciséis
      17: diecisiete
      18: dieciocho
      19: diecinueve
      20: veinte
