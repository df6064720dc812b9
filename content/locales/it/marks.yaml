strings:
  marks:
    behind: Non aggiornato
    beside: '[Non aggiornato. Ora l’originale dice: {{original}}]'
    original: 'Ora l’originale dice:'
    seeChanges: Modifiche
    changes: Modifiche all’originale dopo la traduzione
    openOriginal: Apri l’originale
    untranslated: Non tradotto
    withdrawn: Questa regola non è nell’originale.
    numbers:
      0: zero
      1: un, uno, una, primo, prima
      2: due, secondo, seconda
      3: tre, terzo, terza
      4: quattro
      5: cinque
      6: sei
      7: sette
      8: otto
      9: nove
      10: dieci
      11: undici
      12: dodici
      13: tredici
      14: quattordici
      15: quindici
      16: sedici
      17: diciassette
      18: diciotto
      19: diciannove
      20: venti
