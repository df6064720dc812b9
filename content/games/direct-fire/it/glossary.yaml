glossary:
  direct-fire:
    term: fuoco diretto
    definition: Un colpo contro un’unità nemica in gittata e in vista, risolto con due dadi.
    aliases:
      [
        tiro diretto,
        fuoco a distanza,
        sparare,
        sparo,
        attacco,
        attaccare,
        combattimento,
        ranged fire,
      ]
  die-roll:
    term: tiro di dadi
    definition: Lancio di due dadi a sei facce, letti separati per colpire e sommati per la perdita.
    aliases: [tiro di dado, 2d6, d6, lancio, tirare, quanti dadi]
    falseFriend: In spagnolo «tiro» è di solito uno sparo; il tiro di dadi è «tirada».
  hex:
    term: esagono
    definition: Ogni spazio a sei lati della mappa, e l’unità di misura della distanza.
    aliases: [hex, casella]
  range:
    term: distanza
    definition: Gli esagoni fino al bersaglio, contando il suo e non quello di chi spara.
    aliases: [contare gli esagoni, misurare, adiacente, proprio esagono, range]
    falseFriend: La scheda spagnola usa «alcance» sia per la distanza sia per la gittata.
  maximum-range:
    term: gittata
    definition: La distanza massima a cui un’unità può sparare.
    aliases:
      [portata, raggio, gittata massima, fin dove arriva, fuori tiro, gittata del Tiger, Tigre]
  hit:
    term: colpo a segno
    definition: Un tiro con entrambi i dadi sopra la distanza; inchioda chi si muove, ma non sempre causa una perdita.
    aliases:
      [
        colpire,
        colpito,
        colpisco,
        centrare,
        quanto devo fare,
        tiro necessario,
        ogni dado,
        hit,
        numero per colpire,
      ]
  miss:
    term: colpo mancato
    definition: Un tiro con almeno un dado che non supera la distanza; non ha effetto.
    aliases: [mancare, mancato, fallire, a vuoto, nessun effetto, miss]
  loss:
    term: perdita
    definition: Il danno di un colpo a segno con somma almeno pari a difesa più distanza.
    aliases:
      [perdite, danno, danni, danneggiare, penetrare, perforare, somma dei dadi, totale, step]
  defence:
    term: difesa
    definition: Il numero verde della pedina, che si somma alla distanza per sapere se un colpo a segno causa una perdita.
    aliases: [forza di difesa, fattore di difesa, corazza, corazzatura, numero verde, protezione]
  counter:
    term: pedina
    definition: Il pezzo che rappresenta un’unità, con un lato integro e uno logorato.
    aliases: [pezzo, counter]
    falseFriend: L’inglese «counter» è una pedina, non un contatore; «marker» è un segnalino.
  anti-tank-gun:
    term: cannone anticarro
    definition: Il cannone sovietico dell’esempio, con difesa 5 finché è integro.
    aliases: [controcarro, cannone AT, pezzo anticarro]
  spent:
    term: logorato
    definition: Girato sul lato danneggiato dopo una perdita.
    aliases:
      [
        logorata,
        logoramento,
        girare la pedina,
        voltare,
        capovolgere,
        flippare,
        ridotto,
        danneggiato,
        esausto,
        integro,
        spent,
      ]
    falseFriend: Vuol dire danneggiato, non già attivato. Lo spagnolo «gastado» non è «guasto» e l’inglese «spent» non è «spento»; «logorato» è una nostra scelta.
  eliminated:
    term: eliminato
    definition: Tolto dalla mappa per una perdita subita quando era già logorato.
    aliases:
      [eliminare, distruggere, distrutto, uccidere, fuori combattimento, seconda perdita, kill]
    falseFriend: Nella scheda spagnola «retirar» è togliere dal gioco, non ritirarsi.
  opportunity-fire:
    term: fuoco di opportunità
    definition: Un colpo contro un’unità nemica mentre muove, durante l’attivazione avversaria.
    aliases:
      [
        op fire,
        opfire,
        tiro di opportunità,
        fuoco d’opportunità,
        fuoco di reazione,
        overwatch,
        interrompere il movimento,
        turno avversario,
      ]
    falseFriend: Non è il fuoco difensivo di Fronte alpino.
  stack:
    term: pila
    definition: Più unità in un esagono; se muovono insieme, il fuoco di opportunità ne sceglie una sola.
    aliases: [raggruppamento, impilate, stack, gruppo, muovere insieme, scegliere il bersaglio]
    falseFriend: Lo spagnolo «reagrupamiento» è il riordino delle truppe; la pila è «apilamiento».
  pinned:
    term: inchiodato
    definition: Fermato da un colpo a segno mentre muoveva; può ancora sparare.
    aliases:
      [inchiodata, inchiodare, pinnato, pin, pinned, bloccato, soppresso, immobilizzato, fissato]
    falseFriend: Lo spagnolo «fijado» è «inchiodato», non «fissato».
  pin-removal:
    term: fine dell’inchiodamento
    definition: Togliere tutti i segnalini «Inchiodato»; per nostra interpretazione, all’inizio dell’attivazione successiva.
    aliases: [togliere il pin, rimuovere i segnalini, sbloccare, quanto dura inchiodato]
  return-fire:
    term: rispondere al fuoco
    definition: Sparare nella propria attivazione dopo aver subito il fuoco; può farlo anche chi è inchiodato o logorato.
    aliases:
      [
        fuoco di risposta,
        sparare da inchiodato,
        carro inchiodato può sparare,
        pinnato spara,
        sparare da logorato,
      ]
  move-and-fire:
    term: muovere e sparare
    definition: Prima muovere e poi sparare; il contrario non è consentito.
    aliases: [sparare e muovere, muoversi dopo il fuoco, spostarsi dopo aver sparato, mosso]
  activation:
    term: attivazione
    definition: Il momento in cui una parte muove e spara; non è un turno intero.
    aliases:
      [attivare, colpi per attivazione, sparare due volte, quante volte sparo, cadenza di tiro, ROF]
  line-of-sight:
    term: linea di vista
    definition: La visuale sul bersaglio, senza terreno che la blocchi.
    aliases:
      [
        LOS,
        LDV,
        visuale,
        linea di tiro,
        visibilità,
        vedere il bersaglio,
        terreno bloccante,
        ostacolo,
      ]
  terrain:
    term: terreno
    definition: Ciò che c’è in un esagono; la scheda non ne dà gli effetti.
    aliases: [copertura, riparo, bosco, paese, città, collina, edifici]
  turn:
    term: turno
    definition: Un giro di gioco; la scheda non ne dà la sequenza.
    aliases: [sequenza di gioco, fasi, ordine di gioco, iniziativa, chi comincia]
  close-combat:
    term: combattimento ravvicinato
    definition: Lo scontro a breve distanza; la scheda non dà regole al riguardo.
    aliases: [corpo a corpo, mischia, assalto, travolgere, overrun]
  indirect-fire:
    term: fuoco indiretto
    definition: Il fuoco su un bersaglio non in vista; la scheda non ne parla.
    aliases: [mortaio, artiglieria fuori mappa, fumo, attacco aereo]
  facing:
    term: orientamento
    definition: La direzione in cui è rivolta un’unità; la scheda non ne parla.
    aliases: [fianco, corazza laterale, alle spalle, arco di tiro, torretta, facing]
  recovery:
    term: recupero
    definition: Far tornare integra un’unità logorata; la scheda non ne parla.
    aliases: [rally, riparare, ripristinare, riorganizzare]
  weather:
    term: meteo
    definition: Condizioni come pioggia, nebbia o neve; la scheda non dà regole al riguardo.
    aliases: [tempo atmosferico, maltempo, clima, pioggia, neve, nebbia, fango, inverno, notte]
  supply:
    term: rifornimento
    definition: L’approvvigionamento delle unità; la scheda non ne parla.
    aliases: [rifornimenti, linea di rifornimento, logistica, munizioni, isolato, supply]
  stacking-limit:
    term: limite di raggruppamento
    definition: Quante unità possono stare in un esagono; la scheda non lo dice.
    aliases: [impilamento, ammassamento, unità per esagono, stacking, limite di stack]
    falseFriend: Lo spagnolo «reagrupamiento» è il riordino delle truppe, non il raggruppamento in un esagono.
  zone-of-control:
    term: zona di controllo
    definition: L’influenza di un’unità sugli esagoni vicini; la scheda non ne parla.
    aliases: [ZOC, ZDC, EZOC]
  movement-allowance:
    term: capacità di movimento
    definition: Di quanto può muovere un’unità; la scheda non lo dice.
    aliases: [punti movimento, PM, costo di movimento, velocità, strade]
  victory:
    term: condizioni di vittoria
    definition: Come si vince la partita; la scheda non lo dice.
    aliases: [punti vittoria, PV, VP, vincere, punteggio, fine della partita]
  set-up:
    term: schieramento
    definition: La disposizione delle unità prima della partita; la scheda non ne parla.
    aliases: [setup, preparazione, piazzamento iniziale, scenario, rinforzi, rimpiazzi]
  repeated-fire:
    term: fuoco di opportunità ripetuto
    definition: Un colpo di opportunità per ogni esagono in cui un nemico entra in gittata e in vista.
    aliases:
      [
        op fire a ogni hex,
        quante volte op fire,
        limite di op fire,
        sparare di nuovo a chi muove,
        quante volte sparo a chi si muove,
      ]
  stationary-target:
    term: bersaglio fermo
    definition: Unità che non si sta muovendo quando è colpita, e che quindi non viene inchiodata.
    aliases: [unità ferma inchiodata, pin ignorato, inchiodare chi non muove, immobile, stazionario]
