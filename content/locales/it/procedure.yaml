strings:
  values:
    roll: Tiro
    natural: Tiro non modificato
    doubles: Doppio
    pairs: Coppie vinte
  aspects:
    natural: senza modificatori
    modified: con i modificatori
    doubles: doppio
    sum: somma dei dadi
    lowest: dado più basso
    highest: dado più alto
    first: primo dado
    second: secondo dado
    third: terzo dado
    number: cifra
    ties: pareggi
  steps:
    roll: '{{name}}: tira {{dice}}.'
    rollPlain: Tira {{dice}}.
    symbolDice_one: '{{count}} dado'
    symbolDice_other: '{{count}} dadi'
    shown: 'Dadi usciti: {{faces}}.'
    follow: Ora si risolve «{{code}}».
    result: Si ottiene «{{result}}».
    also: Si aggiunge «{{result}}».
    code:
      first: Numero del risultato
      second: Secondo numero del risultato
      third: Terzo numero del risultato
    round:
      down: 'Arrotondando per difetto: {{value}}.'
      up: 'Arrotondando per eccesso: {{value}}.'
      nearest: 'Arrotondando: {{value}}.'
    check:
      passed: Con {{roll}} il tiro riesce.
      failed: Con {{roll}} il tiro fallisce.
    pool:
      'on': '«{{label}}» con: {{faces}}.'
      more: '{{label}}: {{value}}; in tutto {{all}}.'
      never: Nessuna faccia dà «{{label}}».
    pair:
      one: '{{first}} contro {{second}}'
      all: 'Coppie: {{pairs}}.'
      ties: 'Vince i pareggi: {{side}}.'
    value:
      least: il minore tra {{terms}}
      greatest: il maggiore tra {{terms}}
      limit: 'Si ferma al suo limite: {{value}}.'
    units:
      lot: '{{reason}}: {{from}} vale {{to}}.'
    call:
      to: Passa a «{{table}}».
  throws:
    all: Tiri
    each: Oppure tocca ogni dado uscito
    back: Togli l’ultimo dado
    left_one: ne manca {{count}}
    left_other: ne mancano {{count}}
    howManyCount: '{{name}} ({{faces}}): quanti ne sono usciti?'
    howManyShow: Su quanti dadi è uscito {{faces}}?
  procedure:
    title: Passo per passo
    code: Con «{{code}}»
    named: «{{name}}»
    withValue: '{{code}}, dove # è {{names}}'
    withValues: '{{code}}, dove ogni # è, nell’ordine, {{names}}'
    otherwise: 'Altrimenti:'
    roll: Tira {{dice}}.
    rollModified: Tira {{dice}}, con i suoi modificatori.
    rollPer: Tira {{dice}} per ogni punto di «{{per}}».
    rollPerModified: Tira {{dice}} per ogni punto di «{{per}}», con i modificatori.
    count: '{{name}}: 1 per ogni dado che fa {{faces}}'
    countTotals: '{{name}}: 1 per ogni tiro con un totale di {{faces}}'
    unmodified: '{{faces}} naturale'
    always: sempre con {{faces}} naturale
    never: mai con {{faces}} naturale
    at-least: almeno {{target}}
    at-most: al massimo {{target}}
    needs: Serve {{need}}
    harder: il numero del risultato lo rende più difficile
    pass: 'Se riesce: {{result}}.'
    fail: 'Se fallisce: {{result}}.'
    read: Consulta «{{grid}}»
    columns: 'colonna: {{what}}'
    rows: 'riga: {{what}}'
    pair: Ordina i dadi di ogni parte dal più alto al più basso e confrontali a coppie. Vince il dado più alto.
    most: 'Coppie da confrontare, al massimo: {{most}}.'
    noTies: Nessuno vince i pareggi.
    modified: con i suoi modificatori
    units: '{{name}}: somma le unità, ciascuna con le proprie modifiche'
    rounds:
      each: ogni unità {{round}}
      alike: le unità con le stesse modifiche si sommano e il risultato {{round}}
      total: il totale {{round}}
    least: nessuna unità scende sotto {{least}}
    call: Risolvi «{{table}}»
    result: Il risultato è {{result}}.
    also: Aggiungi {{result}} al risultato.
