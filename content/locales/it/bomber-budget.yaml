strings:
  budget:
    left: Rimasti
    newTurnHint: 'Nuovo turno: controlla la data e il meteo.'
    fought: Ciò che indichi risolvendo un combattimento viene contato qui da sé.
    forfeited: 'Non usati in tempo, non combattono più: {{count}}.'
    overspent: '{{phase}}: i tuoi combattimenti hanno superato il limite.'
    source:
      no-date: Scegli la data o inserisci le due caselle della tua tabella.
      no-row: La tabella non ha una riga per questa fazione e questa data. Se la tua ce l’ha, inserisci le due caselle.
      lost: Inserisci le due caselle della tua tabella. Resteranno salvate.
      confirmed: La tabella dà {{pair}}, e la scheda lo conferma.
      unconfirmed: Sulla tabella leggiamo {{pair}}. Se la tua è diversa, correggi le caselle.
      own: 'Le tue caselle: {{pair}}.'
    useChart: Usa {{pair}}, come in tabella
    key: Ogni coppia è casella 1/casella 2. Le coppie in grassetto sono confermate, † indica una nostra interpretazione e le caselle vuote sono andate perdute.
  guided:
    boxes: '{{side}}, {{date}}, {{weather}}: le caselle indicano {{boxes}}.'
    case: 'Caso {{number}}. {{label}}: {{spent}}.'
    tokens:
      free: Per l’intero turno
      forfeit: Persi
