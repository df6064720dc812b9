title: Fuoco diretto
summary: Carri e cannoni su mappa a esagoni. Due dadi per colpire, inchiodare e distruggere, con un esempio di gioco.
groups: { target: Bersaglio }
inputs:
  range: { label: Distanza, hint: 'In esagoni: conta quello del bersaglio, non il tuo.' }
  defence: { label: Difesa, hint: Il numero verde ora visibile sul bersaglio. }
  pinned: { label: Inchiodato }
  moving: { label: In movimento }
  spent: { label: Già logorato }
modifiers:
  range:
    label: Distanza
    rule: Ogni esagono fino al bersaglio, contando il suo e non quello di chi spara
  defence: { label: Difesa, rule: Ogni punto del numero verde ora visibile sul bersaglio }
names: { miss: Mancato, hit: Colpito, loss: Perdita }
legend:
  miss: Almeno un dado non supera la distanza. Non succede nulla.
  hit: Entrambi i dadi superano la distanza, ma la somma non arriva a difesa più distanza. Un bersaglio in movimento è inchiodato.
  loss: Un colpo a segno con somma almeno pari a difesa più distanza. Un bersaglio integro diventa logorato, e se si muoveva è inchiodato; uno già logorato è eliminato.
orders:
  unharmed: Il bersaglio resta illeso.
  no-loss: Il bersaglio non subisce perdite.
  pinned: È inchiodato e il suo movimento finisce.
  pin-ignored: Non si sta muovendo, quindi l’inchiodamento si ignora.
  flip: Il bersaglio si gira sul lato logorato.
  eliminated: Il bersaglio era già logorato ed è eliminato.
meanings:
  pinned: È inchiodato
  flip: Si gira sul lato logorato
  eliminated: È eliminato
resolver: { next: Prossimo colpo }
followUps: { closer: Un esagono più vicino }
notes:
  one-shot:
    title: Ogni unità spara una volta nella propria attivazione
    text: La scheda concede un solo colpo al giocatore tedesco, che ha una sola unità, ma due unità sovietiche sparano nella stessa attivazione. Intendiamo il limite come un colpo per unità.
  pins-off:
    title: I segnalini «Inchiodato» si tolgono all’inizio dell’attivazione successiva
    text: La scheda toglie tutti i segnalini «Inchiodato» quando comincia l’attivazione tedesca, ma non dà una regola generale. Facciamo lo stesso all’inizio di ogni attivazione.
  spent-gun-defence:
    title: L’esempio ipotizza difesa 5 per il cannone logorato
    text: La scheda non dà quel numero, perciò il passo H riusa la difesa del cannone integro. Un 12 a distanza 3 lo elimina con qualsiasi difesa fino a 9.
  maps:
    title: Le mappe dell’esempio sono andate perdute
    text: Nella nostra copia della scheda resta solo il testo. La mappa è una ricostruzione che ne rispetta le distanze.
  spent-defence:
    title: La difesa del lato logorato non è sulla scheda
    text: La scheda dà solo la difesa delle unità integre. Usa il numero verde ora visibile sulla pedina.
  terrain-effects:
    title: Gli effetti del terreno non sono sulla scheda
    text: L’esempio si svolge in campo aperto. Accenna a terreni che bloccano la vista, ma non dice quali siano né se proteggano il bersaglio. Consulta il regolamento del gioco.
  soviet-ranges:
    title: La gittata delle unità sovietiche non è sulla scheda
    text: Dall’esempio si ricava solo che il cannone anticarro e il T-34 arrivano almeno a 3 esagoni, e che il KV-2 non arriva a 4. Prendi i valori dal tuo gioco.
tables:
  fire: { name: Fuoco, rows: Dado più basso − distanza, columns: Somma − distanza − difesa }
