glossary:
  turn:
    term: turno
    definition: Un giro completo delle cinque fasi.
    aliases: [round, quanti turni, durata della partita, quanto dura, turn]
  phase:
    term: fase
    definition: Una delle cinque parti del turno, di solito divisa in passi.
    aliases:
      [passo, sequenza di gioco, sequenza del turno, ordine delle fasi, phase, sequence of play]
  simultaneous:
    term: simultanea
    definition: Fase in cui i giocatori agiscono insieme.
    aliases: [contemporaneamente, nello stesso momento, simultaneous]
  alternating:
    term: alternata
    definition: Fase giocata a turno, a partire da chi ha l’iniziativa.
    aliases: [alternanza, a turno, alternating, IGOUGO]
  player-a:
    term: giocatore A
    definition: Chi ha l’iniziativa in questo turno; l’altro è il giocatore B.
    aliases: [primo giocatore, chi comincia, chi inizia, chi muove per primo]
  command-dice:
    term: dadi di comando
    definition: Dadi che i giocatori recuperano all’inizio di ogni turno.
    aliases: [dadi comando, ripristinare, riprendere i dadi, command dice]
  battle-card:
    term: carta battaglia
    definition: Carta che si pesca nella fase di iniziativa.
    aliases: [carte di battaglia, pescare, pesca, mazzo, battle cards]
  initiative:
    term: iniziativa
    definition: Il diritto di cominciare, per cui si tira ogni turno.
    aliases: [tiro di iniziativa, vincere l’iniziativa, initiative]
  patrol:
    term: pattuglia
    definition: Segnalino che muove nella fase delle pattuglie.
    aliases: [esploratori, picchetti, vedette, patrol]
  general:
    term: generale
    definition: Comandante che muove nella fase di comando o con le sue truppe.
    aliases: [comandante, ufficiale, quartier generale, leader, HQ]
  order-marker:
    term: segnalino ordine
    definition: Segnalino messo coperto accanto a un comandante di corpo.
    aliases:
      [
        pedina ordine,
        gettone,
        ordine coperto,
        ordine segreto,
        dare ordini,
        assegnare ordini,
        token,
        order marker,
      ]
    falseFriend: L’inglese «counter» è una pedina, non un «contatore».
  corps:
    term: corpo d’armata
    definition: La formazione che riceve un ordine e si attiva tutta insieme.
    aliases: [corpo, corpi, ciclo di attivazione, diagramma di flusso, corps]
    falseFriend: Lo spagnolo «armada» è la marina; il polacco «armia» è l’armata.
  activation:
    term: attivazione
    definition: 'Il momento di un corpo: il suo ordine viene scoperto, testato ed eseguito.'
    aliases: [attivare, scoprire l’ordine, rivelare, activation]
  order-test:
    term: test dell’ordine
    definition: Il test che un corpo affronta quando il suo ordine è scoperto.
    aliases: [prova dell’ordine, test di comando, tiro di attivazione, check, order test]
    falseFriend: Il polacco «zdać rozkaz» è superare questo test, non consegnare l’ordine.
  cannonade:
    term: cannoneggiamento
    definition: Il fuoco d’artiglieria del giocatore attivo.
    aliases: [cannoneggiare, cannonata, artiglieria, cannoni, bombardamento, cannonade]
    falseFriend: Il polacco «kanonada» non è una «cannonata», che è un colpo solo.
  counter-battery:
    term: fuoco di controbatteria
    definition: La risposta dell’artiglieria avversaria a un cannoneggiamento.
    aliases: [controbatteria, rispondere al fuoco, counter-battery]
  attack:
    term: attacco
    definition: Azione dichiarata per le unità del corpo attivo, dopo il cannoneggiamento.
    aliases: [attaccare, dichiarare gli attacchi, carica, assalto, attack]
  reaction:
    term: reazione
    definition: La risposta di un corpo attaccato, che riceve per questo un ordine.
    aliases: [reagire, reagisce, ordine di reazione, test di reazione, reaction]
  remaining-moves:
    term: movimenti rimanenti
    definition: Il movimento del corpo attivo dopo gli eventuali attacchi.
    aliases: [marcia, marciare, manovra, muovere le unità, senza attaccare, move]
  keep-initiative:
    term: mantenere l’iniziativa
    definition: Il tiro del giocatore A, una volta per turno, per attivare un secondo corpo di fila.
    aliases:
      [
        mantengo,
        mantiene,
        tenere l’iniziativa,
        conservare,
        doppia attivazione,
        due di fila,
        quante volte,
        keep the initiative,
      ]
  active-player:
    term: giocatore attivo
    definition: Il giocatore il cui corpo sta agendo.
    aliases: [giocatore B, secondo giocatore, giocatore di turno, ordine in sospeso, active player]
  reorganisation:
    term: riorganizzazione
    definition: L’ultima fase del turno.
    aliases: [fine del turno, fase finale, fase amministrativa, reorganisation]
  pinned:
    term: inchiodato
    definition: Stato che si può togliere nella fase di riorganizzazione; la scheda non dice se in automatico.
    aliases: [bloccato, pinnato, soppresso, immobilizzato, pin, pinned]
  rally:
    term: radunare
    definition: Riportare all’ordine le unità in rotta.
    aliases: [raduno, rotta, in fuga, sbandate, recupero, rally, rout]
    falseFriend: Il polacco «rozbity» vuol dire in rotta, non distrutto; lo spagnolo «derrota» è la sconfitta.
  cohesion:
    term: coesione
    definition: Il buon ordine di un reparto, recuperato nella fase di riorganizzazione.
    aliases: [disordine, compattezza, riordinare, cohesion]
  division:
    term: divisione
    definition: Formazione che a ogni turno fa un test di tenuta.
    aliases: [divisioni, division]
    falseFriend: Il polacco «dywizjon» è un’unità minore; la divisione è «dywizja».
  endurance:
    term: tenuta
    definition: La resistenza di una divisione, messa alla prova nella fase di riorganizzazione.
    aliases: [resistenza, logoramento, esaurimento, cedimento, break test]
  army-morale:
    term: morale dell’armata
    definition: Lo spirito di un’armata, che si controlla alla fine del turno.
    aliases: [morale dell’esercito, test di morale, army morale]
  die-roll:
    term: tiro di dado
    definition: Lancio dei dadi; la scheda non ne spiega nessuno.
    aliases: [lancio, modificatore, soglia, DRM]
    falseFriend: In spagnolo «tiro» è di solito uno sparo; il tiro di dado è «tirada».
  combat:
    term: combattimento
    definition: Lo scontro che segue un attacco; la scheda non dice come si risolve.
    aliases:
      [mischia, corpo a corpo, sparare, fucileria, perdite, tabella di combattimento, CRT, melee]
  movement-distance:
    term: distanza di movimento
    definition: Di quanto muove un’unità; non è sulla scheda.
    aliases: [capacità di movimento, velocità, pollici, centimetri, formazione]
  order-types:
    term: tipi di ordine
    definition: Ciò che si può ordinare a un corpo; non è sulla scheda.
    aliases: [elenco degli ordini, quali ordini]
  terrain:
    term: terreno
    definition: La conformazione del campo di battaglia; non è sulla scheda.
    aliases: [copertura, bosco, collina, fiume, pioggia, LDV, LOS]
  supply:
    term: rifornimento
    definition: L’approvvigionamento delle truppe; non è sulla scheda.
    aliases: [logistica, munizioni, supply]
  set-up:
    term: schieramento
    definition: La disposizione delle armate prima di giocare; non è sulla scheda.
    aliases: [piazzamento, preparazione, scenario, ordine di battaglia, setup]
  victory:
    term: vittoria
    definition: Vincere la partita; non è sulla scheda.
    aliases: [vincere, chi vince, punti vittoria, PV, VP]
  failed-order:
    term: ordine fallito
    definition: Ordine che non supera il test; secondo la nostra interpretazione, il corpo conta come attivato.
    aliases:
      [
        fallire il test dell’ordine,
        fallire l’attivazione,
        non passare il test,
        il corpo non obbedisce,
      ]
  hand:
    term: mano di carte
    definition: Le carte battaglia che ha un giocatore; la scheda non ne dà il limite né dice come si giocano.
    aliases: [quante carte, giocare una carta, scartare]
  scouting:
    term: ricognizione
    definition: Individuare il nemico con le pattuglie; la scheda non la tratta.
    aliases: [esplorazione, avvistare, a cosa servono le pattuglie]
