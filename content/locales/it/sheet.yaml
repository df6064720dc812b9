strings:
  pages:
    sheet:
      title: Foglio di riferimento
      description: Tutto il gioco su un foglio da stampare.
  search:
    names:
      sheet: scheda di riferimento, riassunto, aiuto di gioco, stampare, PDF
  paper:
    sections: Sezioni
    size: Formato
    sizes:
      a4: A4
      letter: Letter
    large: Caratteri grandi
    secondHint: La seconda lingua della scheda si sceglie nel menu delle lingue, in alto.
    nothing: Scegli almeno una sezione.
    print: Stampa
    download: 'Il foglio standard:'
    sides_one: Occupa {{count}} facciata.
    sides_other: Occupa {{count}} facciate.
    revision: Revisione {{revision}}
    qr: Codice QR di questo foglio sul sito
    results: Risultati
    notes: Interpretazioni, dubbi e lacune
    columns: 'Colonne: {{name}}'
    cells: 'Caselle: {{sides}}'
    bookmarks: I miei segnalibri
    noBookmarks: Non hai segnalibri in questo gioco. Tocca ☆ accanto a una regola e la troverai qui.
    enlarge: Ingrandisci per leggere
    continued: '{{title}} (continua)'
    busy: Impaginazione in corso…
    landscape: In orizzontale.
    type: 'Corpo minimo: {{size}} pt.'
    leftOver: 'Ciò che non sta in {{sides}} facciate, nemmeno in corpo {{size}}: {{names}}.'
    tooLong: 'Troppo lungo per un foglio, quindi escluso: {{names}}.'
    failed: Non è stato possibile caricare le regole di questo foglio.
    below: Sotto {{header}}
    above: Oltre {{header}}
    ends:
      columns:
        below: la prima colonna
        above: l’ultima colonna
      rows:
        below: la prima riga
        above: l’ultima riga
    nearest:
      columns: Usa quella colonna.
      rows: Usa quella riga.
    unavailable: La tabella non si può usare.
    automatic: Il risultato è sempre {{result}}.
    needsKey: 'Ogni casella dà il tiro necessario e la sua probabilità prima di tirare. Trattino: nessun tiro basta.'
    sure: 'In grigio: «{{partial}}» comporta sempre «{{full}}».'
