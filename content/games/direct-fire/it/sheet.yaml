sheet:
  sections:
    opportunity: Fuoco di opportunità, unità inchiodate e attivazione
  target:
    title: 1. Bersaglio
    text: Dev’essere in linea di vista ed entro la gittata di chi spara.
  range:
    title: 2. Distanza
    text: Conta gli esagoni, compreso quello del bersaglio ma non quello di chi spara.
  hit:
    title: 3. Colpire
    text: Tira due dadi. Ciascuno deve superare la distanza.
  loss:
    title: 4. Perdita
    text: Se colpisci, somma gli stessi dadi. Serve almeno la distanza più la difesa (il numero verde visibile).
  opportunity-fire:
    title: Fuoco di opportunità
    text: Un’unità può sparare una volta per ogni esagono in cui entra un nemico in gittata e in vista. Se lo manca, il nemico può proseguire.
  stacks:
    title: Pile
    text: Se una pila muove insieme, chi spara sceglie una sola unità. Le altre possono proseguire.
  pinned:
    title: Unità inchiodate
    text: Ogni colpo a segno inchioda un’unità in movimento, che si ferma. Togli i segnalini all’inizio dell’attivazione successiva.
  not-moving:
    title: Bersaglio fermo
    text: Non viene inchiodato. Conta solo la perdita.
  own-activation:
    title: Nella tua attivazione
    text: Ogni unità può sparare una volta. Può muovere e poi sparare, ma non il contrario.
  who-may-fire:
    title: Chi può sparare
    text: Anche le unità inchiodate o logorate.
