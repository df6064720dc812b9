strings:
  marks:
    behind: Desactualizado
    beside: '[Desactualizado. El original dice ahora: {{original}}]'
    original: 'El original dice ahora:'
    withdrawn: Esta regla no está en el original.
    numbers:
      0: cero
      1: un, uno, una
      2: dos
      3: tres
      4: cuatro*
      5: cinco*
      6: seis*
      7: siete*
      8: ocho*
      9: nueve*
      10: diez
