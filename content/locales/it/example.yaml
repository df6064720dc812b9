strings:
  replay:
    label: Esempio di gioco
    reconstructed: Mappa ricostruita
    invented: Posizione inventata
    losses: 'Perdite: {{losses}}'
    whole: Mostra tutta la mappa
    inWords: La mappa a parole
    map:
      hex: esagono {{hex}}
      square: casella {{hex}}
      reduced: lato ridotto
      removed: fuori dalla mappa
      defence: difesa {{defence}}
      noDefence: difesa ignota
      spent: lato logorato
      pinned: segnalino di inchiodato
      eliminated: unità eliminata
      range: distanza {{range}} ({{unit}})
    activate: 'Nuova attivazione: {{side}}.'
    unpin: Si tolgono i segnalini di inchiodato.
    move: '{{unit}}: muove in {{hex}}.'
    flip: '{{unit}}: si gira.'
    restore: '{{unit}}: torna al lato precedente.'
    remove: '{{unit}}: si toglie dalla mappa.'
    withdraw: '{{unit}}: lascia la mappa.'
    change: '{{unit}}: ora ha {{figures}}.'
    mark: '{{unit}}: riceve il segnalino «{{marker}}».'
    unmark: '{{unit}}: perde il segnalino «{{marker}}».'
    point: 'In evidenza: {{at}}.'
    stay:
      pinned: '{{unit}}: non può muovere, perché l’unità è inchiodata.'
      eliminated: '{{unit}}: non è più sulla mappa.'
      fired: '{{unit}}: non può muovere dopo aver sparato.'
      too-far: '{{unit}}: non è accanto all’esagono che voleva raggiungere.'
      inactive: '{{unit}}: non può muovere nell’attivazione nemica.'
    range: Distanza {{range}}
    defence: difesa {{defence}}
    standIn: difesa {{defence}} (ipotizzata)
    dice: 'Dadi: {{dice}}'
    die: Dado {{number}}
    declared: Fuoco dichiarato
    noShot: Niente fuoco
    unfired: '{{unit}} → {{target}}: questo colpo non è stato sparato, quindi non c’è alcun tiro da verificare.'
    unchanged: '{{target}} resta com’era: {{state}}.'
    open: Tocca a te
    unrolled: Prima del tiro
    noResult: Nessun risultato
    obstacles:
      firer-gone: L’unità che doveva sparare è stata eliminata.
      target-gone: Il bersaglio è già stato eliminato.
      no-new-hex: Il bersaglio non è entrato in un altro esagono, quindi non c’è altro fuoco di opportunità.
      has-fired: Questa unità ha già sparato in questa attivazione.
      out-of-range: Il bersaglio è fuori gittata.
      off-table: La tabella non dà un risultato per questo colpo.
    asks:
      reach: La scheda non dice se questa unità spara così lontano.
      dice: Questo colpo non c’è nell’esempio originale. Scegli tu i dadi.
      defence: L’esito dipende dalla difesa del lato logorato, che la scheda non dà. Inseriscila.
      more: Questo tiro richiede dadi che l’esempio non dà. Sceglili tu.
    reaches_one: '{{unit}}: arriva a {{count}} esagono?'
    reaches_other: '{{unit}}: arriva a {{count}} esagoni?'
    answers:
      'true': Sì
      'false': No
    whatIf: E se…?
    invite: Cambia un dado e la partita prosegue da lì.
    try: Cambia un dado per vedere il risultato reale.
    follows: Il risultato è lo stesso, quindi l’esempio prosegue come l’originale.
    stopped: L’esempio originale si ferma qui
    leaves: L’esempio originale prosegue da «{{result}}», quindi non vale più. Il tuo risultato non viene applicato alla mappa.
    left: Con i tuoi dadi l’esempio originale non vale più, quindi la mappa resta com’era.
    changed: Stai seguendo la tua variante.
    reset: Torna all’originale
    waits: Questo passo dipende da una domanda rimasta aperta in «{{step}}».
    failed: Impossibile caricare le varianti, quindi resta l’originale. Controlla la connessione.
    answer: Rispondi
    badDice: Il tiro indicato nel link è impossibile con questi dadi e viene ignorato.
    resolver: Apri questo colpo nel calcolatore
  board:
    between: tra {{one}} e {{other}}
    terrain:
      forest: Foresta
      woods: Bosco
      town: Paese
      village: Villaggio
      city: Città
      fort: Fortificazione
      hill: Collina
      rough: Terreno accidentato
      mountain: Montagna
      swamp: Palude
      desert: Deserto
      water: Acqua
      river: Fiume
      stream: Torrente
      ridge: Crinale
      wall: Muro
      road: Strada
      track: Sentiero
      railway: Ferrovia
  guided:
    resolver: Apri nel calcolatore
