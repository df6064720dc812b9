format: 1
name: Italiano
numbering:
  rules: >-
    regola regole caso casi sezion* capitol* articol* art. cap. sez. paragraf* par. punto comma norma norme regolament* §
  parts: >-
    passo passi fase fasi segment* parte parti appendic* allegat* scenari*
  see: >-
    vedi vedere veda cfr cfr. v. secondo in anche eccezione
  ranges: >-
    a al alla
  lists: >-
    e o ed od e/o
  units: >-
    esagon* casell* spazi* area aree punto punti pm pv turno turni volta volte x dado dadi passo passi unità colonn* ora ore minut* secondi giorn* settiman* mese mesi pollic* cm mm m km metro metri miglia tonnellat* kg milioni % " ″ ” ° ×
strings:
  site:
    name: Vademecum
    headline: Le regole, a portata di mano
    tagline: Cerca una regola, risolvi un combattimento senza errori, segui un esempio passo per passo o stampa un foglio di riferimento.
    skip: Vai al contenuto
    allGames: Tutti i giochi
    rules: Regole
    resolver: Calcolatore
    saved: Partite salvate
    contents: Indice
    onThisPage: In questa pagina
    language: Lingua
    theme: Passa dal tema chiaro allo scuro e viceversa
    copyRuleLink: Copia il link a questa regola
    copied: Link copiato
    copyFailed: Copia il link dalla barra degli indirizzi
    unofficial: Aiuto di gioco non ufficiale. I giochi appartengono ai rispettivi editori.
    untranslated: 'Questa pagina non è ancora tradotta: stai leggendo l’originale.'
    readOriginal: Leggi l’originale
    footnotes: Note
    backToText: Torna al testo
    needsScript: Il calcolatore richiede JavaScript. La tabella e le regole qui sotto si leggono per intero anche senza.
  standing:
    doubtful: Dubbio
    ruling: Interpretazione
    lost: Lacuna
  grid:
    table: Tabella
    roll: Tiro
    row: Riga
    result: Risultato
    needsCaption: Tiri necessari e probabilità
    needs:
      lowest: Ogni dado
      highest: Almeno un dado
      total: Somma
  field:
    less: '{{label}}: uno in meno'
    more: '{{label}}: uno in più'
    plus: '{{label}}: somma un altro numero'
    choose: Scegli…
  problems:
    required: Manca questo dato.
    not-a-number: Scrivi un numero o una somma, come 4+3.
    ambiguous: È ambiguo. Scrivi 1000 per mille, 1,1250 per un decimale o + per sommare.
    not-whole: Scrivi un numero intero.
    too-small: Il minimo è {{min}}.
    not-above: Deve essere maggiore di {{min}}.
    too-large: Il massimo è {{max}}.
    not-an-option: Questo valore non è tra le opzioni. Scegline una.
    not-a-flag: Può essere solo sì o no. Impostalo di nuovo.
    not-a-month: Scrivi anno e mese, come 1943-08.
    not-a-face: Questo dado va da {{min}} a {{max}}.
  modifierLists:
    columns: Spostamenti di colonna (meno = a sinistra)
    rows: Spostamenti di riga (meno = in su)
    roll: Modificatori al tiro
    value: Modificatori
    further: Modificatori al secondo tiro
    rivals: '{{rule}} (non si somma a {{others}}: conta solo il più forte)'
    strengths: Modifiche alla forza
    units: Modifiche alle singole unità
    highest: Modificatori al dado più alto
    each: Modificatori a ogni dado
    per: per ogni punto
    perOf: per ogni punto di «{{label}}»
    every: per ogni gruppo completo di {{every}}
    everyOf: per ogni gruppo completo di {{every}} in «{{label}}»
    limit: limita la somma dei modificatori precedenti
    counted: già compreso nella tabella
    multiplies: moltiplica «{{label}}»
    round:
      down: si arrotonda per difetto
      up: si arrotonda per eccesso
      nearest: si arrotonda all’intero più vicino
  conditions:
    if: se {{tests}}
    'on': si applica «{{label}}»
    'off': non si applica «{{label}}»
    is: «{{label}}» è {{values}}
    natural: il tiro non modificato è {{values}}
    doubles: esce un doppio
    noDoubles: non esce un doppio
    numbers:
      between: tra {{min}} e {{max}}
      from: almeno {{min}}
      upTo: al massimo {{max}}
    months:
      between: tra {{min}} e {{max}}
      from: '{{min}} o dopo'
      upTo: '{{max}} o prima'
  explain:
    yes: sì
    no: no
    dice: '{{number}}d{{faces}}'
    noEffect: Nessun effetto.
    unavailable: Non disponibile
    unreadable: Questa casella è andata perduta. Leggila sulla tua tabella.
    ratio: '{{first}} contro {{second}} dà {{value}}.'
    difference: '{{first}} meno {{second}} fa {{value}}.'
    percentage: '{{first}} su {{second}} fa {{value}}%.'
    input: '{{label}}: {{value}}.'
    start: Si parte da {{header}}.
    add: '{{reason}}: {{by}}.'
    addToRoll: '{{reason}}: {{by}} al tiro.'
    addToEach: '{{reason}}: {{by}} a ogni dado.'
    addToHighest: '{{reason}}: {{by}} al dado più alto.'
    orMore: '{{order}}, o più'
    outweighed: '{{reason}} ({{by}}) non conta: vale solo il più forte.'
    columns:
      back_one: '{{reason}}: {{count}} colonna a sinistra.'
      back_other: '{{reason}}: {{count}} colonne a sinistra.'
      on_one: '{{reason}}: {{count}} colonna a destra.'
      on_other: '{{reason}}: {{count}} colonne a destra.'
      read: Si usa la colonna {{header}}.
    rows:
      back_one: '{{reason}}: {{count}} riga in su.'
      back_other: '{{reason}}: {{count}} righe in su.'
      on_one: '{{reason}}: {{count}} riga in giù.'
      on_other: '{{reason}}: {{count}} righe in giù.'
      read: Si usa la riga {{header}}.
    below: Si finisce sotto {{header}}, dove inizia la tabella.
    above: Si va oltre {{header}}, dove finisce la tabella.
    roll: Il tiro è {{roll}}.
    rollModified: Il tiro è {{roll}}, modificato in {{value}}.
    cell: La tabella dà {{result}}.
    further: 'Il risultato {{code}} richiede un altro tiro di {{dice}}.'
    furtherGives: Con {{roll}} si ottiene {{result}}.
    needs:
      all: Serve {{needs}}.
      stages: Per «{{partial}}» serve {{first}}; per «{{full}}», anche {{second}}.
      lowest: '{{least}}+ su ogni dado'
      highest: '{{least}}+ su almeno un dado'
      total: '{{least}}+ in totale'
      outOfReach: '{{least}}+ in totale (irraggiungibile)'
      impossible: Nessun tiro è abbastanza alto.
      rolled:
        lowest: 'Il dado più basso è {{roll}}:'
        highest: 'Il dado più alto è {{roll}}:'
        total: 'La somma è {{roll}}:'
      met: basta, serve almeno {{least}}.
      missed: non basta, serve almeno {{least}}.
    multiply: '{{reason}}: {{label}} passa da {{from}} a {{to}}.'
    at-least: 'Tira {{dice}}: serve {{target}} o più.'
    at-most: 'Tira {{dice}}: serve {{target}} o meno.'
    naturalGives: Con {{roll}} naturale si ottiene sempre {{result}}.
  status:
    missing: 'Da inserire: {{inputs}}.'
    invalid: 'Nessun risultato. Controlla: {{inputs}}.'
    needsRoll: Ora tira.
    needsRollOn: Tira sulla colonna {{header}}.
    needsFurther: Questo risultato richiede un altro tiro.
    alternative: 'Qui l’altra interpretazione dà un esito diverso. {{label}} ({{value}}): {{outcome}}.'
    otherColumn: tiro sulla colonna {{header}}
    otherChances: altre probabilità
  paper:
    takes:
      lowest: ogni dado
      highest: almeno un dado
      total: somma dei dadi
