strings:
  allowance:
    start: Inserisci il valore dell’unità.
    mend: Correggi il campo segnalato.
  ownGrid:
    complete: Completala con la tua tabella
    column: Colonna {{number}} ({{label}})
    cell: '{{row}}, colonna {{number}}'
    hint: Dai un nome alle colonne e inserisci ciò che manca. Resta salvato in questo browser e non entra in alcun calcolo.
    key: Una casella vuota è un dato perduto.
    keyYours: Il corsivo viene dalla tua tabella.
