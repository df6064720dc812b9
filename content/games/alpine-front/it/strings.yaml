title: Fronte alpino
summary: Guerra di trincea in montagna, 1916. Bombardamento, fuoco difensivo e assalto.
sides: { attacker: Attaccante, defender: Difensore }
groups:
  { hex: Esagono bersaglio, approach: Avvicinamento, morale: Morale, firers: Unità che sparano }
inputs:
  attack: { label: Attacco }
  defence: { label: Difesa }
  fire:
    label: Tipo di fuoco
    options: { bombardment: Bombardamento, defensive: Fuoco difensivo }
  firepower: { label: Potenza di fuoco }
  cover:
    label: Copertura
    options: { none: Nessuna, village: Paese, wood: Bosco }
  trench: { label: Livello di trincea }
  highMountain: { label: Alta montagna }
  climb: { label: Livelli in salita }
  river: { label: Tutti attraversano un fiume }
  cliff: { label: Tutti superano un dirupo }
  attackerMorale: { label: Morale attaccante }
  defenderMorale: { label: Morale difensore }
  adjacentInfantry: { label: Fanteria adiacente }
  higher: { label: Da quota più alta }
  firerTrench: { label: Trincea di chi spara, hint: 'Se i livelli sono diversi, vale il minore.' }
  mountainArtillery: { label: Solo artiglieria da montagna }
  offTable:
    label: Rapporto fuori tabella
    options: { extend: Continua a contare, stop: Fermati al bordo }
modifiers:
  trench: { label: Trincea, rule: Ogni livello della trincea che ripara il difensore }
  climb:
    label: Salita
    rule: Ogni livello di quota da salire; da più esagoni, vale il caso migliore per il difensore
  river: { label: Fiume, rule: Tutti gli attaccanti attraversano un fiume }
  defender-terrain:
    label: Terreno
    rule: Difensore in paese, nel bosco o in alta montagna (una volta sola)
  cliff:
    label: Dirupo
    rule: Tutti gli attaccanti superano un lato di dirupo (solo unità da montagna)
  defender-morale:
    label: Morale difensore
    rule: Ogni livello di morale attuale dell’unità scelta dal difensore
  attacker-morale:
    label: Morale attaccante
    rule: Ogni livello di morale attuale dell’unità scelta dall’attaccante
  target-trench:
    label: Trincea
    rule: Ogni livello della trincea che ripara il bersaglio (non nel fuoco difensivo)
  cover: { label: Copertura, rule: Bersaglio in paese o nel bosco }
  high-mountain:
    label: Alta montagna
    rule: Bersaglio in alta montagna, livello 8 (non nel fuoco difensivo)
  higher:
    label: Quota più alta
    rule: Fuoco difensivo di fanteria adiacente, con almeno un’unità più in alto del bersaglio
  firer-trench:
    label: Trincea di chi spara
    rule: Fuoco difensivo di fanteria adiacente, ogni livello della sua trincea (il più basso, se sono diversi)
legend:
  '#': Il numero iniziale indica i livelli di forza persi dall’intero esagono, non da ogni unità.
  'D#': 'Punti di disorganizzazione per ogni unità: D2 sono due punti.'
  R: Le unità lasciano il proprio esagono in ritirata.
  T: L’eventuale trincea scende di un livello, a meno che spari solo artiglieria da montagna.
  '*': 'Tira un altro dado, senza modificatori: 1–3 dà D1, 4–6 nessun effetto.'
orders:
  lose-steps_one: Il bersaglio perde in tutto {{count}} livello di forza.
  lose-steps_other: Il bersaglio perde in tutto {{count}} livelli di forza.
  disorganise_one: Ogni unità subisce {{count}} punto di disorganizzazione.
  disorganise_other: Ogni unità subisce {{count}} punti di disorganizzazione.
  retreat: Tutte le unità si ritirano dall’esagono.
  trench-ignored: Ha sparato solo artiglieria da montagna, quindi la T si ignora.
  trench-down: La trincea scende di un livello.
  trench-if-any: L’eventuale trincea del bersaglio scende di un livello.
meanings:
  lose-steps: Perde livelli
  disorganise: Si disorganizza
  retreat: Si ritira
  trench-down: La trincea scende di livello
short:
  lose-steps_one: 'Perde {{count}} livello.'
  lose-steps_other: 'Perde {{count}} livelli.'
  disorganise: Disorg. +{{count}} a unità.
  retreat: Si ritira.
  trench-ignored: La T si ignora.
  trench-down: Trincea −1.
  trench-if-any: Eventuale trincea −1.
resolver:
  target: Esagono
  newTarget: Altro esagono
followUps:
  again: Ancora lo stesso fuoco
chain: { bombardment: Bombardamento, defensive-fire: Fuoco difensivo, assault: Assalto }
notes:
  row-1-at-2-5-to-1:
    title: Con un 1 sul 2,5:1, il D1 dell’attaccante potrebbe essere 1D1
    text: La scheda riporta D1 e così lo lasciamo. È più probabile 1D1, perché l’attaccante perde un livello di forza con lo stesso tiro sul 3:1, che è una colonna migliore, e con un 2 sul 2,5:1, che è un tiro migliore.
  row-1-at-5-to-1:
    title: Con un 1 sul 5:1, l’1D1R del difensore potrebbe essere 1D2R
    text: La scheda riporta 1D1R e così lo lasciamo. È più probabile 1D2R, come nelle caselle della stessa diagonale (2 sul 4:1, 3 sul 3,5:1, 4 sul 3:1).
  no-t-at-36:
    title: La colonna 36+ potrebbe aver perso la T
    text: In questa colonna la scheda non ha nessuna T e così la lasciamo. Le caselle vicine e le diagonali la fanno prevedere con 1–4 e con 6; forse il margine della pagina è stato tagliato.
  row-6-at-9-11:
    title: Con un 6 su 9–11, «nessun effetto» potrebbe essere *
    text: La scheda non dà alcun effetto e così lasciamo la casella. È più probabile un asterisco, come in tutte le altre caselle di quella diagonale.
  odds-round-down:
    title: Il rapporto si arrotonda a favore del difensore
    text: La scheda non dice come arrotondare. Prendiamo la colonna più alta che non supera il rapporto reale, quindi 10 contro 11 è 1:1,25. Le forze sono maggiori di zero e possono avere decimali.
  shifts-netted:
    title: Gli spostamenti si compensano prima di guardare se si esce dalla tabella
    text: Per la scheda si sommano tutti, ma l’ordine non è indicato. Compensiamo quelli a sinistra con quelli a destra, spostiamo la colonna della differenza e solo alla fine guardiamo se è fuori tabella.
  off-table:
    title: Fuori tabella si continuano a contare le colonne prima di spostarsi
    text: La scheda non dice da dove partano questi rapporti. Di norma facciamo proseguire le colonne (6:1, 7:1… e 1:2,25, 1:2,5…), quindi 8:1 con tre spostamenti a sinistra è 5:1. Con «Fermati al bordo» lo stesso assalto parte dal 5:1 e finisce sul 3:1, e sotto l’1:2 vale il risultato automatico, quali che siano gli spostamenti.
  firepower-rounds-down:
    title: Le frazioni di potenza di fuoco si arrotondano per difetto
    text: Le fasce usano numeri interi e la scheda non parla di frazioni. Scartiamo la frazione dal totale, quindi 8,5 spara su 6–8.
  bombardment-edges:
    title: Gli spostamenti si fermano a 0 e a 36+
    text: La scheda non dice che cosa ci sia oltre gli estremi di questa tabella, perciò restiamo sulla colonna estrema. Ogni totale di 36 o più parte da 36+, quindi 50 con uno spostamento a sinistra spara su 31–35.
  cover-sign:
    title: Un bersaglio in paese o nel bosco vale una colonna a sinistra
    text: La nostra copia della scheda ha perso il segno di questo spostamento, e la riga parla del difensore. Leggiamo −1, come nell’assalto, e lo applichiamo all’esagono bersaglio in entrambi i tipi di fuoco.
  mountain-artillery-defends:
    title: Da sola, l’artiglieria da montagna ignora la T anche nel fuoco difensivo
    text: La scheda prevede l’eccezione per il bombardamento e tace sul fuoco difensivo. Tabella e legenda sono le stesse, perciò la applichiamo a entrambi.
  retreat-rule:
    title: La regola della ritirata non è sulla scheda
    text: La scheda si limita a rimandare al punto 13.4.5 del regolamento. Cerca lì di quanto e verso dove ci si ritira, e che cosa succede a chi non può farlo.
  disorganisation-effects:
    title: Gli effetti della disorganizzazione non sono sulla scheda
    text: La scheda dice quanti punti subisce ogni unità, ma non che effetto abbiano né come si tolgano. Consulta il regolamento del gioco.
  morale-scale:
    title: La scala del morale non è sulla scheda
    text: La scheda dà uno spostamento per ogni livello di morale attuale, ma non dice quali siano i livelli né che cosa li cambi. Prendi il valore dal tuo gioco.
tables:
  bombardment: { name: Bombardamento e fuoco difensivo, rows: Dado, columns: Potenza di fuoco }
  assault:
    name: Assalto
    rows: Dado
    columns: Rapporto di forza
    groups: { hex: Esagono del difensore }
    orders:
      lose-steps_one: L’unità di cui si è usato il morale perde {{count}} livello di forza.
      lose-steps_other: Perde in tutto {{count}} livelli di forza; il primo lo perde l’unità di cui si è usato il morale.
