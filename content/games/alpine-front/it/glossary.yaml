glossary:
  assault:
    term: assalto
    definition: Attacco a un esagono nemico, risolto con il rapporto di forza e un dado.
    aliases:
      [
        assaltare,
        assalti,
        attacco,
        attaccare,
        combattimento,
        corpo a corpo,
        mischia,
        come si attacca,
        assault,
      ]
  table:
    term: tabella
    definition: La griglia dei risultati; nell’assalto ogni casella ha una metà per ciascuna parte.
    aliases:
      [
        CRT,
        tabella dei risultati di combattimento,
        tabella degli assalti,
        casella,
        cella,
        barra,
        due risultati,
        sopra,
        sotto,
        sfondo bianco,
        sfondo marrone,
      ]
    falseFriend: L’inglese «chart», a volte reso in spagnolo con «carta», è una tabella e non una carta da gioco.
  hex:
    term: esagono
    definition: Ciascuno degli spazi a sei lati della mappa.
    aliases: [hex]
  die-roll:
    term: tiro di dado
    definition: Lancio di un dado a sei facce, che dà la riga e non si modifica mai.
    aliases: [dadi, d6, 1d6, lancio, tirare, quale dado]
    falseFriend: In spagnolo «tiro» è di solito uno sparo; il tiro di dado è «tirada».
  odds:
    term: rapporto di forza
    definition: La forza d’attacco contro quella di difesa; per nostra interpretazione si arrotonda per difetto a una colonna.
    aliases:
      [rapporti, odds, ratio, proporzione, arrotondamento, arrotondare, quale colonna, decimali]
    falseFriend: L’inglese «odds» qui è il rapporto di forza, non le probabilità.
  column-shift:
    term: spostamento di colonna
    definition: Passaggio a un’altra colonna della tabella; il meno porta a sinistra e il più a destra.
    aliases:
      [shift, modificatore, DRM, scalare colonne, bonus, malus, cumulativi, effetti del terreno]
    falseFriend: 'Non è un modificatore al tiro: il dado non cambia.'
  trench:
    term: livello di trincea
    definition: Quanto è fortificato un esagono; ogni livello vale una colonna a sinistra contro assalti e bombardamenti.
    aliases: [trincee, trincerato, trinceramento, fortificazione, trench]
    falseFriend: Sulla scheda «livello» indica anche la forza, la quota e il morale.
  uphill:
    term: in salita
    definition: Verso una quota più alta; ogni livello salito vale una colonna a sinistra.
    aliases:
      [
        salire,
        pendio,
        pendenza,
        dislivello,
        altitudine,
        collina,
        discesa,
        livello di terreno,
        più esagoni,
      ]
    falseFriend: Lo spagnolo «salida» è un’uscita; la salita è «subida».
  river:
    term: fiume
    definition: Una colonna a sinistra, ma solo se lo attraversano tutti gli attaccanti.
    aliases: [fiumi, torrente, guado, attraversamento, passare il fiume, river]
  village:
    term: paese
    definition: Esagono abitato, che vale una colonna a sinistra contro un assalto.
    aliases: [villaggio, borgo, centro abitato, città, edifici, copertura]
  wood:
    term: bosco
    definition: Esagono alberato, che vale una colonna a sinistra contro un assalto.
    aliases: [boschi, foresta, alberi]
  high-mountain:
    term: alta montagna
    definition: Il livello di quota 8, che vale una colonna a sinistra contro assalti e bombardamenti.
    aliases: [vetta, cima, alta quota, livello 8, liv. 8]
  cliff:
    term: lato di dirupo
    definition: Lato d’esagono che solo le unità da montagna superano in assalto; tre colonne a sinistra se lo fanno tutti.
    aliases: [dirupo, dirupi, precipizio, strapiombo, scarpata, burrone, parete, cliff]
  mountain-unit:
    term: unità da montagna
    definition: L’unico tipo di unità che può assaltare attraverso un dirupo.
    aliases: [unità di montagna, truppe da montagna, alpini]
  morale:
    term: morale
    definition: Il livello attuale di un’unità; nell’assalto ogni livello dà una colonna alla sua parte.
    aliases: [livello di morale, morale corrente, qualità, unità guida, chi sceglie il morale]
  automatic-result:
    term: risultato automatico
    definition: L’1D2R che l’attaccante subisce, senza tirare, se il rapporto finale è inferiore a 1:2.
    aliases: [rapporto minimo, meno di 1:2, sotto 1:2, in automatico, '1:3', '1:4', senza tiro]
  maximum-odds:
    term: rapporto massimo
    definition: La colonna 5:1, usata per ogni rapporto finale più alto.
    aliases: [più di 5:1, oltre 5:1, ultima colonna, '6:1', '7:1', '8:1', '9:1', '10:1']
  result-code:
    term: codice del risultato
    definition: I livelli di forza persi, la D con i punti di disorganizzazione ed eventualmente R o T.
    aliases: [legenda, sigle, abbreviazioni, lettere, esito, '#D#R']
  step:
    term: livello di forza
    definition: Un gradino della forza di un’unità; i risultati li contano per l’intera parte, non per ogni unità.
    aliases:
      [step, livello, livelli persi, perdita di livello, perdite, passo, danni, ridurre, per unità]
    falseFriend: Lo spagnolo «paso» e l’inglese «step» indicano questo livello, non un passo del turno.
  first-step:
    term: prima perdita
    definition: Il livello di forza che deve perdere l’unità di cui si è usato il morale.
    aliases:
      [
        primo step,
        primo livello perso,
        chi perde,
        quale unità perde,
        assegnare le perdite,
        distribuire le perdite,
      ]
  disorganisation:
    term: punto di disorganizzazione
    definition: Ogni unità ne prende quanti ne indica il numero dopo la D.
    aliases: [disorganizzato, disorganizzare, disordine, scompaginato, PD, DP]
    falseFriend: Qui D1 è un punto di disorganizzazione; in Fronte orientale è una perdita con ritirata.
  retreat:
    term: ritirata
    definition: L’abbandono dell’esagono dopo un risultato che finisce con R.
    aliases:
      [
        ritirarsi,
        ripiegare,
        ripiegamento,
        arretrare,
        indietreggiare,
        chi vince,
        pareggio,
        retreat,
        '13.4.5',
      ]
  bombardment:
    term: bombardamento
    definition: Fuoco d’artiglieria su un esagono, risolto con la potenza di fuoco e un dado.
    aliases: [bombardare, artiglieria, cannoni, cannoneggiamento, sbarramento, barrage]
  firepower:
    term: potenza di fuoco
    definition: Il totale delle unità che sparano, che decide la colonna della tabella del bombardamento.
    aliases: [fattori di fuoco, forza di fuoco, volume di fuoco, FP, fascia, frazioni]
  asterisk:
    term: asterisco
    definition: 'Risultato che chiede un secondo dado: 1–3 dà D1, 4–6 nessun effetto.'
    aliases:
      [stella, stellina, ritirare il dado, tira ancora, tirare di nuovo, secondo tiro, reroll]
    falseFriend: In Fronte orientale l’asterisco indica la resa.
  trench-damage:
    term: danno alla trincea
    definition: Il risultato T, che toglie un livello alla trincea del bersaglio.
    aliases: [distruggere trincea, abbassare trincea, trincea ridotta, lettera T]
  mountain-artillery:
    term: artiglieria da montagna
    definition: Artiglieria che ignora i risultati T quando spara da sola.
    aliases:
      [artiglieria di montagna, artiglieria alpina, artiglieria someggiata, batteria da montagna]
  defensive-fire:
    term: fuoco difensivo
    definition: Il fuoco del difensore sugli attaccanti, sulla tabella del bombardamento e con spostamenti propri.
    aliases:
      [spara il difensore, tiro difensivo, fuoco di difesa, fuoco di reazione, rispondere al fuoco]
    falseFriend: Non è il fuoco di opportunità di Fuoco diretto.
  adjacent-infantry:
    term: fanteria adiacente
    definition: Fanteria accanto al bersaglio; è la sola a guadagnare colonne per quota e trincea nel fuoco difensivo.
    aliases: [fuoco di fanteria, fanti, fanteria vicina]
  higher-ground:
    term: quota più alta
    definition: Una quota qualsiasi sopra il bersaglio, che dà una colonna a destra al fuoco difensivo della fanteria adiacente.
    aliases:
      [sparare dall’alto, livello più alto, posizione dominante, sopraelevato, vantaggio di quota]
  turn:
    term: turno
    definition: Un giro di gioco; la scheda non ne dà la sequenza.
    aliases: [sequenza di gioco, fasi, ordine di gioco, iniziativa, attivazione, chi comincia]
  counter:
    term: pedina
    definition: Il pezzo che rappresenta un’unità; la scheda non ne dà i valori.
    aliases: [segnalino, counter, fattori di combattimento]
    falseFriend: L’inglese «counter» è una pedina, non un contatore.
  artillery-range:
    term: gittata dell’artiglieria
    definition: Fin dove arrivano i cannoni; la scheda non ne parla.
    aliases: [LOS, linea di vista, visuale, osservatore, distanza, portata, raggio]
  digging:
    term: costruire trincee
    definition: Creare o migliorare una trincea; la scheda non ne parla.
    aliases: [scavare, trincerarsi, riparare trincea, genio, genieri]
  rally:
    term: riorganizzazione
    definition: Togliere punti di disorganizzazione; la scheda non ne parla.
    aliases: [rally, recuperare, recupero, riorganizzare, togliere disorganizzazione]
  advance:
    term: avanzata dopo il combattimento
    definition: Entrare nell’esagono lasciato dal difensore; la scheda non ne parla.
    aliases: [avanzare, occupare, conquistare l’esagono, inseguimento]
    falseFriend: Lo spagnolo «avance» è l’avanzata, non un avanzo.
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
  off-table-odds:
    term: rapporto fuori tabella
    definition: Rapporto iniziale oltre 5:1 o sotto 1:2, prima degli spostamenti.
    aliases: [spostare prima del limite, prolungare la tabella, colonne in più]
  cover:
    term: copertura
    definition: Paese o bosco nell’esagono bersaglio, che sposta il fuoco di una colonna a sinistra.
    aliases:
      [bombardare un bosco, bombardare un paese, artiglieria su un bosco, artiglieria su un paese]
  entrenched-target:
    term: bersaglio trincerato
    definition: Bersaglio in trincea, che sposta il bombardamento di una colonna a sinistra per livello.
    aliases: [artiglieria contro trincea, cannoneggiare una trincea]
