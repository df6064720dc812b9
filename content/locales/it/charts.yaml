strings:
  chart:
    damaged: Danneggiato
    yours: dalla tua tabella
    full: Piena
    most: Al massimo {{most}}
    round:
      up: '{{share}}, per eccesso'
      down: '{{share}}, per difetto'
      nearest: '{{share}}, all’intero più vicino'
    year: Fazione, anno
    otherWeather: Altro meteo
    cap: '{{box}}: limita anche l’intero turno'
    headings: 'Intestazioni rimaste, non allineate alle cifre: {{headings}}.'
  aid:
    undo: Annulla
    copyLink: Copia link
    mend: Correggi il campo segnalato.
  allowance:
    start: Inserisci il valore dell’unità.
  ownGrid:
    complete: Completala con la tua tabella
    column: Colonna {{number}} ({{label}})
    cell: '{{row}}, colonna {{number}}'
    hint: Dai un nome alle colonne e inserisci ciò che manca. Resta salvato in questo browser e non entra in alcun calcolo.
    key: Una casella vuota è un dato perduto.
    keyYours: Il corsivo viene dalla tua tabella.
  budget:
    left: Rimasti
    newTurn: Nuovo turno
    newTurnHint: 'Nuovo turno: controlla la data e il meteo.'
    otherMonths: La data non cade in questi mesi.
    source:
      no-date: Scegli la data o inserisci le due caselle della tua tabella.
      no-row: La tabella non ha una riga per questa fazione e questa data. Se la tua ce l’ha, inserisci le due caselle.
      lost: Inserisci le due caselle della tua tabella. Resteranno salvate.
      confirmed: La tabella dà {{pair}}, e la scheda lo conferma.
      unconfirmed: Sulla tabella leggiamo {{pair}}. Se la tua è diversa, correggi le caselle.
      own: 'Le tue caselle: {{pair}}.'
    useChart: Usa {{pair}}, come in tabella
    key: Ogni coppia è casella 1/casella 2. Le coppie in grassetto sono confermate, † indica una nostra interpretazione e le caselle vuote sono andate perdute.
