glossary:
  hex:
    term: esagono
    definition: Uno spazio della mappa; ritirate e avanzate si contano in esagoni.
    aliases: [hex, esagoni, casella della mappa]
  counter:
    term: pedina
    definition: Il pezzo che rappresenta un’unità o un bombardiere.
    aliases: [counter, segnalino, gettone]
    falseFriend: L’inglese «counter» è una pedina, non un «contatore».
  turn:
    term: turno
    definition: Un giro di gioco, formato da due impulsi.
    aliases: [turno di gioco, round, turn]
  impulse:
    term: impulso
    definition: Ciascuna delle due parti di un turno, con il proprio meteo.
    aliases: [impulse, quanti impulsi]
  chart:
    term: tabella
    definition: La griglia in cui si cerca un risultato o un valore.
    aliases: [tavola, chart, scheda di aiuto, player aid, fonte, Russia Besieged]
    falseFriend: «Carta», sulla scheda spagnola, è una tabella e non una carta da gioco.
  combat-table:
    term: tabella dei risultati di combattimento
    definition: La tabella che dà il risultato a partire dal rapporto di forza e dal tiro.
    aliases: [CRT, TRC, tabella di combattimento, risolvere un attacco, risolvere il combattimento]
  odds:
    term: rapporto di forza
    definition: La forza d’attacco contro quella di difesa, arrotondata per difetto a una colonna.
    aliases:
      [
        odds,
        ratio,
        rapporto,
        rapporti,
        proporzione,
        arrotondamento,
        arrotondare,
        arrotonda,
        frazioni,
        decimali,
        quale colonna,
      ]
    falseFriend: L’inglese «odds» qui è il rapporto di forza, non la probabilità.
  strength:
    term: forza
    definition: Il valore di attacco o di difesa con cui si calcola il rapporto.
    aliases: [fattore di combattimento, fattori, fattore di attacco, fattore di difesa, punti forza]
  die-roll:
    term: tiro di dado
    definition: Un lancio di un dado a dieci facce; per nostra interpretazione, lo 0 vale 10.
    aliases: [dado, d10, 1d10, tirare, lancio, lanciare, zero, quale dado, die roll]
    falseFriend: In spagnolo il tiro di dado è «tirada»; «tiro» è di solito uno sparo.
  column-shift:
    term: spostamento di colonna
    definition: Il passaggio a un’altra colonna; verso destra favorisce l’attaccante.
    aliases: [shift, column shift, shiftare, scarto di colonna, slittamento, colonna a destra]
    falseFriend: Uno spostamento cambia la colonna; un modificatore al tiro cambia la riga.
  modifier:
    term: modificatore al tiro
    definition: Un numero da aggiungere o sottrarre al tiro di dado.
    aliases: [DRM, modificatori, modificatore al dado, mod, bonus, malus, penalità]
  air-support:
    term: supporto aereo
    definition: Bombardieri che spostano un attacco a destra.
    aliases: [aviazione, aereo, aerei, appoggio aereo, attacco aereo, Luftwaffe, air support]
  stuka:
    term: Stuka
    definition: Bombardiere tedesco che vale una colonna a destra.
    aliases: [Stukas, Ju 87, bombardiere in picchiata]
  shturmovik:
    term: Shturmovik
    definition: Bombardiere sovietico che vale due colonne a destra.
    aliases: [Sturmovik, Šturmovik, Stormovik, Il-2, aereo russo]
  terrain:
    term: terreno
    definition: Il suolo dell’esagono difeso, che può sottrarre 1 al tiro.
    aliases: [effetti del terreno, TEC, copertura, terreno aperto, pianura]
  major-city:
    term: città principale
    definition: Una grande città; sottrae 1 al tiro di chi la attacca.
    aliases: [città, città maggiore, grande città, urbano, major city]
  forest:
    term: foresta
    definition: Terreno che sottrae 1 al tiro di chi lo attacca.
    aliases: [bosco, boschi, alberi, forest]
  swamp:
    term: palude
    definition: Terreno che sottrae 1 al tiro di chi lo attacca.
    aliases: [paludi, acquitrino, paludoso, swamp]
    falseFriend: Lo spagnolo «pantano» e il polacco «bagno» indicano la palude, non il fango né un bagno.
  mountain:
    term: montagna
    definition: Terreno che sottrae 1 al tiro e in cui contano le truppe da montagna.
    aliases: [monte, monti, montagne, montuoso]
  river:
    term: fiume
    definition: Sottrae 1 al tiro quando tutti gli attaccanti sono sull’altra riva.
    aliases:
      [fiumi, attraversare un fiume, attraversamento, oltre il fiume, dietro il fiume, guado, river]
  field-marshal:
    term: feldmaresciallo
    definition: Un comandante che vale +1 al tiro in attacco e −1 in difesa.
    aliases: [maresciallo, marescialli, leader, generale, comandante, field marshal]
  armour:
    term: corazzati
    definition: Aggiungono 1 contro sola fanteria. Il Blitzkrieg spetta alle unità di tipo corazzato, che la scheda non elenca.
    aliases: [corazzato, unità corazzate, carri, carri armati, carro, tank, panzer, blindati, armor]
    falseFriend: Lo spagnolo «blindados» indica i corazzati, non le autoblindo.
  infantry:
    term: fanteria
    definition: Truppe a piedi; se sono sole nell’esagono, i corazzati attaccano con +1.
    aliases: [sola fanteria, fanti, soldati a piedi]
  mountain-troops:
    term: truppe da montagna
    definition: Unità che valgono +1 attaccando una montagna e −1 difendendola.
    aliases: [unità da montagna, truppe di montagna, alpini, truppe alpine]
  result:
    term: risultato di combattimento
    definition: Il codice in una casella della tabella, che dice chi perde livelli o si ritira.
    aliases: [codici, legenda, sigle, abbreviazioni, lettere, esito]
  step:
    term: livello di forza
    definition: La misura in cui si contano le perdite di un’unità.
    aliases:
      [
        step,
        step loss,
        livello,
        perdita di livello,
        perdite,
        perde,
        passo,
        passi,
        ridurre,
        girare la pedina,
        danni,
      ]
    falseFriend: Qui D1 è una perdita di livello con ritirata; in Fronte alpino è un punto di disorganizzazione.
  retreat:
    term: ritirata
    definition: Un arretramento di 1 o 2 esagoni imposto da un risultato di combattimento.
    aliases:
      [ritirarsi, ritira, ritiro, arretrare, ripiegare, ripiegamento, indietreggiare, retreat]
    falseFriend: Sulla scheda spagnola «retirar» vuol dire anche togliere dal gioco.
  exchange:
    term: scambio
    definition: Risultato in cui entrambe le parti perdono livelli e i difensori superstiti si ritirano.
    aliases: [exchange, EX, perdite reciproche, perdono entrambi]
    falseFriend: X2 vuol dire due livelli a testa, non «per due».
  battle-rages:
    term: il combattimento continua
    definition: 'Il risultato BR: ogni parte perde 1 livello e nessuno si ritira.'
    aliases:
      [
        battle rages,
        ingaggiate,
        ingaggiati,
        impegnate,
        bloccate in combattimento,
        pareggio,
        stallo,
        contatto,
        la battaglia infuria,
        engaged,
      ]
    falseFriend: In altri giochi BR è lo sfondamento (breakthrough); qui no.
  elimination:
    term: eliminazione
    definition: La perdita di tutte le unità di una parte nel combattimento.
    aliases:
      [eliminato, eliminate, distrutto, annientato, attaccante eliminato, difensore eliminato]
  surrounded:
    term: circondato
    definition: Si dice di un’unità che, con un risultato con asterisco, si arrende per sempre.
    aliases:
      [
        circondate,
        accerchiato,
        accerchiate,
        accerchiamento,
        sacca,
        insaccato,
        asterisco,
        stellina,
        surrounded,
      ]
    falseFriend: Lo spagnolo «cercado» vuol dire accerchiato, non «cercato».
  surrender:
    term: resa
    definition: La sorte di chi attacca sotto 1:5, o è circondato e subisce un risultato con asterisco; con l’asterisco l’uscita dal gioco è definitiva.
    aliases:
      [
        arrendersi,
        arrende,
        arrendono,
        arreso,
        capitolazione,
        rapporto minimo,
        meno di 1:5,
        '1:6',
        surrender,
        '1:7',
        '1:8',
        '1:10',
      ]
    falseFriend: Lo spagnolo «rendición» non è il «rendimento».
  maximum-odds:
    term: rapporto massimo
    definition: La colonna 7:1, che usiamo anche per ogni rapporto più alto.
    aliases:
      [
        più di 7:1,
        '8:1',
        '9:1',
        '10:1',
        overrun,
        travolgimento,
        vittoria automatica,
        fuori tabella,
        '11:1',
        '12:1',
        '15:1',
        '20:1',
      ]
  blitzkrieg:
    term: attacco Blitzkrieg
    definition: Un attacco di sole unità di tipo corazzato, con tabella propria e in periodi stabiliti.
    aliases: [blitz, guerra lampo, attacco lampo, solo corazzati, attacco di carri, date del blitz]
  advance:
    term: avanzata dopo il combattimento
    definition: Il movimento di 1–3 esagoni dell’attaccante dopo alcuni risultati del Blitzkrieg.
    aliases:
      [
        avanzare,
        avanza,
        avanzo,
        avanzamento,
        inseguimento,
        sfruttamento,
        sfondamento,
        Aván,
        advance,
      ]
    falseFriend: Lo spagnolo «avance» (sulla scheda «Aván») è l’avanzata, non un «avanzo».
  movement-allowance:
    term: capacità di movimento
    definition: Quanto può muovere un’unità in un impulso.
    aliases:
      [
        punti movimento,
        fattore di movimento,
        PM,
        MP,
        MA,
        quanto muove,
        muovo,
        muovono,
        primo impulso,
      ]
    falseFriend: La «concesión» della scheda spagnola è questa capacità, non una concessione.
  second-impulse:
    term: secondo impulso
    definition: La seconda parte del turno, con capacità di movimento fisse da 0 a 4.
    aliases: [2º impulso, secondo movimento, finlandesi, alleati dell’Asse, movimento russo]
  weather:
    term: meteo
    definition: Il tempo di ogni impulso; lo tira il giocatore tedesco all’inizio del turno.
    aliases:
      [
        tempo,
        clima,
        condizioni atmosferiche,
        tempo atmosferico,
        tiro del meteo,
        tabella del meteo,
        chi tira il meteo,
        weather,
      ]
    falseFriend: Lo spagnolo «clima» qui è il meteo del turno.
  clear-weather:
    term: sereno
    definition: Meteo che consente tutto il movimento nell’impulso 1.
    aliases: [bel tempo, tempo buono, asciutto, sole, clear]
  light-mud:
    term: fango leggero
    definition: Meteo che limita il movimento a 4 nell’impulso 1.
    aliases: [fango parziale, fango lieve, disgelo, barro parcial, light mud]
  mud:
    term: fango
    definition: Meteo che limita il movimento a 2 nell’impulso 1.
    aliases: [fangoso, melma, rasputitsa, pioggia, mud]
  snow:
    term: neve
    definition: Meteo che dimezza il movimento nell’impulso 1, arrotondando per eccesso.
    aliases: [nevica, innevato, inverno, metà movimento, dimezzato, snow]
  bomber:
    term: bombardiere
    definition: Una pedina Stuka o Shturmovik; mesi, anno e meteo fissano quanti ne volano.
    aliases:
      [disponibilità dei bombardieri, quanti aerei, sortite, missioni, volare, volano, bomber]
    falseFriend: I «bombardeos» della scheda spagnola sono questi aerei, non tiri d’artiglieria.
  box:
    term: casella
    definition: Ciascuna delle due cifre sotto un meteo nella tabella dei bombardieri, una per impulso.
    aliases: [riquadro, prima casella, seconda casella, limite dei bombardieri]
  may-dec:
    term: tabella da maggio a dicembre
    definition: La tabella dei bombardieri in cui la casella 1 limita il turno.
    aliases:
      [maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre, estate, autunno]
  jan-apr:
    term: tabella da gennaio ad aprile
    definition: La tabella dei bombardieri in cui la casella 2 limita il turno.
    aliases: [gennaio, febbraio, marzo, aprile, primavera]
  unused-bombers:
    term: bombardieri inutilizzati
    definition: Quelli che non volano in nessun impulso; non combattono, ma si organizzano come al solito.
    aliases: [aerei avanzati, non usati, rimasti, conservare gli aerei, organizzarsi]
  supply:
    term: rifornimento
    definition: La scheda non lo tratta; consulta il regolamento del gioco.
    aliases:
      [
        rifornimenti,
        fuori rifornimento,
        linea di rifornimento,
        approvvigionamento,
        logistica,
        isolato,
        supply,
        OOS,
      ]
  stacking:
    term: limite di raggruppamento
    definition: Quante unità possono stare in un esagono; la scheda non lo tratta.
    aliases:
      [
        raggruppamento,
        impilamento,
        impilare,
        pila,
        stack,
        stacking,
        ammassamento,
        unità per esagono,
      ]
  zone-of-control:
    term: zona di controllo
    definition: La scheda non la tratta; consulta il regolamento del gioco.
    aliases: [ZOC, ZDC, EZOC]
  forced-attack:
    term: attacco obbligatorio
    definition: Un attacco che si deve fare; la scheda non dice quando.
    aliases:
      [obbligato ad attaccare, obbligo di attacco, combattimento obbligatorio, attacco diversivo]
  loss-allocation:
    term: assegnazione delle perdite
    definition: La scelta delle unità che perdono livelli; la scheda non la tratta.
    aliases: [chi sceglie le perdite, distribuire le perdite, ripartire le perdite]
  retreat-path:
    term: percorso di ritirata
    definition: Gli esagoni per cui si ritira un’unità; la scheda non lo tratta.
    aliases: [non può ritirarsi, ritirata bloccata, ritirata impossibile, direzione della ritirata]
  movement-cost:
    term: costo di movimento
    definition: Quanto costa entrare in un esagono; la scheda non lo tratta, né tratta ferrovia e mare.
    aliases: [costo del terreno, ferrovia, treno, strada, navale, movimento strategico]
  reinforcements:
    term: rinforzi
    definition: Unità nuove o ricostruite; la scheda non le tratta.
    aliases: [rimpiazzi, ricostruire, recuperare livelli, nuove unità, produzione]
  sequence-of-play:
    term: sequenza di gioco
    definition: L’ordine del turno; la scheda non lo dà per intero.
    aliases: [ordine del turno, fasi, chi inizia, SOP]
  set-up:
    term: schieramento
    definition: La disposizione delle unità prima di giocare; la scheda non la tratta.
    aliases: [setup, preparazione, piazzamento iniziale, scenario, ordine di battaglia]
  victory:
    term: condizioni di vittoria
    definition: Come si vince la partita; la scheda non lo tratta.
    aliases: [vincere, vince, vincitore, punti vittoria, PV, VP, fine della partita]
  modified-roll:
    term: tiro modificato
    definition: Il dado più i modificatori, che dà la riga; oltre −1 o 11, per nostra interpretazione, si usa la riga estrema.
    aliases: [tiro netto, fare 12, fare 13, tiro negativo, ultima riga, quale riga]
