strings:
  marks:
    behind: Non aggiornato
    beside: '[Non aggiornato. Ora l’originale dice: {{original}}]'
    original: 'Ora l’originale dice:'
    withdrawn: Questa regola non è nell’originale.
    numbers:
      0: zero
      1: un, uno, una
      2: due
      3: tre
      4: quattro
      5: cinque
      6: sei
      7: sette
      8: otto
      9: nove
      10: dieci
