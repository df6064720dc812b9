search:
  endings: >-
    a e i o ia ie io are ere ire ano ono iamo ate ete ite ato ata ati ito ita iti uto uta uti ute ando endo ava avano erà isce isco iscono arsi ersi irsi arlo arla arli arle irlo irla erlo erla azione azioni izione ione ioni amento amenti imento imenti ante anti atore atori mente ivo iva ivi ive
  stems: bombardier
  innerChanges: { uo: o, ie: e }
  finalChanges: { ch: c, gh: g }
  elision: l un d c dell all dall nell sull coll quest quell cos com dov quant qual anch
  families:
    - sparare fuoco colpo tiro
    - muovere movimento mossa mosso spostare
    - fermare bloccare
    - perdere perdita perso
    - tirare lanciare
    - attaccare assalto
    - difendere difesa difensore difensivo
    - togliere tolgono rimuovere levare
    - eliminare distruggere distrutto uccidere morire
    - scegliere scelta scelgo decidere
    - vincere vinto vittoria
    - fallire sbagliare mancare
    - superare passare riuscire
    - iniziare cominciare primo
    - finire terminare ultimo
    - superiore sopra oltre maggiore
    - inferiore sotto minore
    - sommare bonus aggiungere
    - sottrarre penalità malus
    - carro corazzato panzer tank
    - unità pedina truppa
    - aereo aviazione bombardiere
    - usare utilizzare
    - cannone artiglieria
    - nemico avversario
    - nascosto segreto coperto
    - rivelare scoprire mostrare
    - reagire reazione
    - uguale pareggio pari esatto
    - limite massimo
    - salire salita alto quota
    - attraversare attraverso
    - mettere piazzare posizionare assegnare impartire
    - restare rimanere rimasto avanzare
    - nuovo secondo
    - riga fila
    - dubbio refuso errata errore
  filler: >-
    il lo la i gli le uno una di del dello della dei degli delle a ad al allo alla ai agli alle da dal dallo dalla dai dagli dalle in nel nello nella nei negli nelle su sul sullo sulla sui sugli sulle con col per tra fra e ed o che si mi ti ci ne io mio mia miei mie suo sua suoi sue tuo tua è sono sia essere sta ho ha hanno avere abbiamo se questo questa quello quella come cosa quale quali ma già significa significano significato vuol vuole dire succede funziona funzionano regola regole fa fanno faccio voglio sapere spiega viene vengono qualche esce uscito
  weak: >-
    chi quando dove perché quanto quanta quanti quante può possono posso possiamo deve devono devo bisogna serve servono fare non senza ogni tutto tutta tutti tutte solo ancora anche dopo prima più meno contro durante altro altra altri altre stesso stessa volta volte due
strings:
  search:
    title: Cerca
    description: Trova una regola con una parola, una domanda, un codice di risultato o un termine di un’altra lingua.
    label: Cerca nelle regole
    placeholder: Parola, domanda o codice
    hint: Chiedi con parole tue, oppure scrivi un codice di risultato, il numero di un passo o un termine di un’altra lingua.
    close: Chiudi
    only: 'Solo {{game}}'
    game: Gioco
    asPage: Apri come pagina
    failed: Impossibile caricare la ricerca. Controlla la connessione e riprova.
    needsScript: La ricerca richiede JavaScript. In alternativa, il glossario di ogni gioco porta alle sue regole.
    names:
      table: 'calcolatore {{title}}, risolvere {{title}}, tabella {{title}}'
    answers:
      count_one: '{{count}} risultato.'
      count_other: '{{count}} risultati.'
      instead: Abbiamo cercato «{{query}}».
      none: Nessun risultato per «{{query}}». Prova con un’altra parola.
      noneInGame: Nessun risultato per «{{query}}» in questo gioco.
      more: Mostra altri
  terms:
    rule: Leggi la regola
  second:
    label: Seconda lingua
    none: Nessuna
    failed: Impossibile caricare la seconda lingua.
