# How search reads the language: see docs/search.md.
search:
  endings: >-
    a e i o ia ie io are ere ire ano ono iamo ate ete ite ato ata ati ito ita iti uto uta uti ute ando endo ava
    avano erà isce isco iscono arsi ersi irsi arlo arla arli arle irlo irla erlo erla azione azioni izione ione
    ioni amento amenti imento imenti ante anti atore atori mente ivo iva ivi ive avo evo eva evano ivano erò irà
    erebbe armi ermi irmi arci arne erli erle irli irle andolo andola
  stems: bombardier
  innerChanges: { uo: o, ie: e }
  finalChanges: { ch: c, gh: g }
  elision: l un d c dell all dall nell sull coll quest quell cos com dov quant qual anch
  filler: >-
    il lo la i gli le uno una di del dello della dei degli delle a ad al allo alla ai agli alle da dal dallo dalla
    dai dagli dalle in nel nello nella nei negli nelle su sul sullo sulla sui sugli sulle con col per tra fra e ed
    o che si mi ti ci ne io mio mia miei mie suo sua suoi sue tuo tua è sono sia essere sta ho ha hanno avere
    abbiamo se questo questa quello quella come cosa quale quali ma già significa significano significato vuol
    vuole dire succede funziona funzionano regola regole fa fanno faccio voglio sapere spiega viene vengono
    qualche esce uscito un l d c dell all dall nell sull coll quell cos com dov qual coi od oppure ovvero ossia
    però quindi dunque allora cioè infatti invece inoltre pertanto perciò poiché siccome affinché benché sebbene
    nonché bensì tuttavia eppure anzi qualora purché circa riguardo tu lui lei noi voi loro egli ella esso essa
    essi esse me te sé vi ce ve li glielo gliela glieli gliele gliene cui ciò costui colui colei coloro tuoi tue
    nostro nostra nostri nostre vostro vostra vostri vostre questi queste quelli quelle quel quei quegli tale tali
    siamo siete ero eravamo eravate erano sarò sarai sarà saremo sarete saranno sarei saresti sarebbe saremmo
    sareste sarebbero siano siate fossi fosse fossimo foste fossero fui fu fummo furono essendo esser stata sto
    stai stiamo stanno stavo stava stavamo stavano stia hai avete avevo avevi aveva avevamo avevate avevano avrò
    avrai avrà avremo avrete avranno avrei avresti avrebbe avremmo avreste avrebbero abbia abbiate abbiano avessi
    avesse avessimo aveste avessero ebbi ebbe ebbero avuto avuta avuti avute avendo aver fai facciamo facevo
    facevi faceva facevamo facevano farò farai farà faremo farete faranno farei farebbe farebbero facesse facessi
    facendo far ok okay ciao buongiorno buonasera grazie scusa scusate scusami raga ragà ragazzi praticamente
    comunque insomma boh beh mah ah eh ehi ecco vabbè cioé sì magari onestamente sinceramente gentilmente
    cortesemente chiedevo domandavo curiosità dimmi ditemi spiegami spiegatemi sai sapete cmq ke qlc
  weak: >-
    chi quando dove perché quanto quanta quanti quante può possono posso possiamo deve devono devo bisogna serve
    servono fare non senza ogni tutto tutta tutti tutte solo ancora anche dopo prima più meno contro durante altro
    altra altri altre stesso stessa volta volte due tipo nn xké xke xché perchè quant anch puoi potete potevo
    potevi poteva potevamo potevano potrò potrai potrà potremo potrete potranno potrei potresti potrebbe potremmo
    potreste potrebbero possa possano potessi potesse potessero potuto poter puo possibile possibilità dovere devi
    dobbiamo dovete debbo dovevo dovevi doveva dovevamo dovevano dovrò dovrai dovrà dovremo dovrete dovranno
    dovrei dovresti dovrebbe dovremmo dovreste dovrebbero debba debbano dovessi dovesse dovessero dovuto dover
    occorre bisognerebbe servirebbe volere vuoi vogliamo volete vogliono volevo voleva volevamo volevano vorrei
    vorresti vorrebbe vorremmo vorrebbero voglia volessi volesse voluto so sa sappiamo sanno sapevo saputo alcuno
    alcuna alcuni alcune alcun nessuno nessuna nessun niente nulla ciascuno ciascuna ciascun ognuno ognuna
    qualsiasi qualunque chiunque ovunque dovunque qualcuno qualcuna qualcosa molto molta molti molte poco poca
    pochi poche po tanto tanta tanti tante troppo troppa troppi troppe parecchio parecchi vari varie entrambi
    entrambe abbastanza stessi stesse proprio propria propri proprie certo certa certi no né neanche nemmeno
    neppure mica pure mai sempre spesso poi ora adesso ormai subito appena intanto mentre finché fino verso entro
    qui qua lì là così bene male meglio peggio quasi soltanto solamente davvero veramente realmente effettivamente
    esattamente semplicemente normalmente generalmente solitamente solito eventualmente assolutamente ovviamente
    direttamente forse piuttosto soprattutto altrimenti almeno insieme tramite mediante oggi ieri domani stasera
    sera andare vado vai va andiamo andate vanno andava andato andata andati vada venire vengo vieni veniamo
    veniva venuto venuta venga vengano verrà fatto fatta fatti fatte stare stato stati provo provato provando
    provare cerco cercando pensare penso pensa pensavo pensato credere credo crede credevo sembra sembrava pare
    dico dici dice dicono diceva detto diciamo sostiene capire capisco capito capita capitato succedere succedono
    accade accadere accaduto intende ricordo trovo trovato ritrovo mettiamo supponiamo poniamo giocando giocavamo
    cose roba situazione caso modo maniera momento esempio problema questione domanda dubbio tizio gente persona
    amico amica amici moglie marito fratello sorella figlio figlia cugino fidanzato fidanzata vero giusto chiaro
    sicuro regolamento manuale presso
  denials: non né mai nessun nessuna nessuno neanche neppure nemmeno tranne salvo eccetto eccezione
  families:
    # Permessi, obblighi, azioni di base
    - permettere permesso consentire ammesso lecito legale valido autorizzato concesso
    - vietare divieto proibire illegale illecito irregolare impedire
    - obbligo obbligatorio obbligare costringere costretto forzare tenuto imposto
    - facoltativo opzionale opzione volontario facoltà discrezione
    - richiedere richiesto requisito prerequisito necessario occorre bisogno servire condizione
    - ottenere ottengo ottengono ricevere prendere preso guadagnare acquisire
    - dare cedere consegnare regalare donare prestare trasferire
    - usare utilizzare impiegare adoperare sfruttare
    - scegliere scelta scelgo scelgono decidere deciso decisione selezionare
    - mettere piazzare posizionare assegnare impartire messo collocare porre
    - piazzare posare appoggiare disporre disposto pongo pongono deporre
    - togliere tolgono rimuovere levare tolto tolgo rimosso rimozione
    - muovere movimento mossa mosso spostare
    - dire detto dico annunciare dichiarare informare comunicare avvisare avvertire
    - chiedere chiesto domanda richiedere richiesta interrogare
    - rispondere risposta replicare ribattere
    - cambiare modificare variare alterare sostituire rimpiazzare
    - tenere tengo tengono conservare mantenere mantengo trattenere
    - restare rimanere rimasto avanzare rimango rimangono residuo
    - eseguire effettuare svolgere svolto compiere realizzare esecuzione
    - attivare innescare scattare trigger triggerare proccare
    - risolvere risolto risoluzione applicare
    - annullare cancellare neutralizzare negare invalidare nullo counterare counter
    - ripetere rifare rifaccio rifatto ritentare riprovare daccapo nuovamente rigiocare
    - fermare bloccare arrestare stop stoppare interrompere interrotto
    - impedire prevenire evitare ostacolare bloccare
    - continuare proseguire procedere riprendere ripreso
    - passare passo saltare rinunciare skippare astenersi
    - rifiutare declinare opporsi respingere respinto
    - accettare accordo consenso concordare acconsentire approvare unanime
    - tornare ritornare rientrare indietro
    - restituire rimettere rimesso ridare riporre riposto rendere rimborso
    - recuperare riprendere ripreso riavere riottenere ripristinare
    - ignorare trascurare tralasciare indipendentemente prescindere
    - reagire reazione risposta interruzione istantaneo
    - provare tentare tentativo cercare
    - aspettare attendere attesa rimandare rinviare posticipare ritardare
    - lasciare abbandonare uscire esco escono
    - entrare ingresso accedere accesso
    - arrivare raggiungere raggiunto giungere giunto
    - aiutare assistere supporto appoggio sostenere sostegno
    # Turni, tempi, preparazione
    - iniziare cominciare primo partire partenza avvio iniziale
    - finire terminare ultimo concludere concluso conclusione finale
    - turno tocca mano
    - round giro tornata ripresa manche turno
    - fase segmento step stadio sottofase impulso
    - partita gioco match incontro game sfida
    - preparazione preparare setup allestire predisporre apparecchiare intavolare
    - ordine sequenza successione ordinare
    - precedenza priorità iniziativa prevalere precedere
    - orario antiorario senso sinistra destra
    - successivo prossimo seguente dopo
    - precedente scorso prima anteriore
    - subito immediatamente immediato istantaneo appena
    - contemporaneamente simultaneo insieme assieme contempo
    - consecutivo seguito fila successivo
    - durare durata tempo minuto ora lungo
    - timer clessidra orologio cronometro tempo
    - scadere scadenza cessare svanire decadere
    - permanente sempre persistente continuo definitivo
    - temporaneo provvisorio momentaneo
    - pausa intervallo sospendere sospeso sospensione timeout
    - attivo corrente attuale
    - mantenimento upkeep manutenzione ripristino pulizia
    - nuovo secondo
    - volta frequenza spesso ripetutamente
    - epoca era periodo età
    # Vittoria e punteggio
    - vincere vinto vittoria vincitore vincente vittorioso
    - perdere perdita perso sconfitta sconfiggere perdente
    - battere sconfiggere sconfitto prevalere superare
    - uguale pareggio pari esatto parità patta
    - spareggio tiebreak tiebreaker parità pareggio supplementari
    - punto punteggio pv vp score segnapunti
    - contare conteggio calcolare computo totalizzare
    - valere valore valgono vale valutare
    - obiettivo obbiettivo scopo missione traguardo
    - completare soddisfare soddisfatto compiere adempiere conseguire
    - classifica graduatoria piazzamento ranking posizione
    - premio ricompensa bottino loot compenso
    - arrendersi arreso resa concedere abbandonare ritirarsi forfait capitolare
    - maggioranza dominio predominio supremazia superiorità
    - fama prestigio gloria reputazione onore
    - stallo impasse bloccato
    # Carte
    - carta card cartina
    - mazzo deck mazzetto pila tallone
    - pescare pesca estrarre estratto estraggo prendere draw
    - scartare scarto buttare gettare discard cimitero
    - mescolare mischiare rimescolare rimischiare shuffle
    - distribuire dare servire smazzare mazziere cartaio dealer
    - giocare calare scendere sceso
    - tagliare alzare smezzare spezzare
    - girare voltare capovolgere capovolto ribaltare rovesciare flippare
    - ruotare tappare esaurire inclinare tap
    - stappare raddrizzare ripristinare ricaricare untap
    - nascosto segreto coperto nascondere celare occultare
    - rivelare scoprire mostrare scoperto svelare visibile pubblico
    - guardare vedere visto sbirciare esaminare consultare ispezionare
    - cercare ricerca trovare frugare perquisire
    - cima sopra top
    - fondo sotto bottom
    - dorso retro rovescio
    - faccia lato fronte facciata
    - seme colore palo cuori quadri fiori picche
    - briscola atout trionfo
    - presa mano levata
    - jolly matta joker wild
    - scala sequenza serie
    - combinazione combo set tris coppia
    - doppione duplicato copia identico doppio
    - mulligan ripescare ridistribuire
    - draft draftare bustina booster
    - esiliare esilio bandire trashare rimuovere
    - testo scritto dicitura descrizione stampato
    - effetto abilità capacità potere skill talento
    - evento imprevisto avvenimento
    # Dadi e numeri
    - tirare lanciare rollare roll dado
    - dado d6 d10 d20 d8 d12 d100 d4
    - ritirare rilanciare reroll rerollare ripetere
    - risultato esito
    - superare passare riuscire riesco riescono successo
    - fallire sbagliare mancare insuccesso cilecca
    - prova test check verifica controllo
    - critico crit crittare fumble maldestro
    - casuale caso random sorte sorteggio casaccio
    - modificatore drm mod modifica bonus malus
    - sommare bonus aggiungere aggiunto addizionare
    - sottrarre penalità malus sottratto sottraggo detrarre detratto dedurre
    - aumentare incrementare crescere alzare accrescere
    - ridurre ridotto riduco riduzione diminuire abbassare calare decrementare
    - cumulare cumulativo sommare accumulare stackare
    - raddoppiare doppio duplicare moltiplicare x2
    - dimezzare metà mezzo
    - dividere diviso divisione spartire ripartire suddividere separare
    - arrotondare frazione decimale virgola eccesso difetto
    - superiore sopra oltre maggiore
    - inferiore sotto minore
    - limite massimo max tetto cap
    - minimo almeno min soglia
    - eccedere eccesso troppo sforare superare eccedenza surplus
    - totale somma complessivo
    - numero quantità ammontare quanti
    - extra aggiuntivo addizionale supplementare ulteriore
    - illimitato infinito indefinitamente
    - abbastanza sufficiente bastare insufficiente
    - tabella tavola griglia schema crt
    - rapporto proporzione odds ratio
    - zero 0 azzerare nessuno
    - 1 singolo unico
    - due 2 coppia paio entrambi ambedue
    - tre 3 terzo
    - quattro 4 quarto
    - cinque 5 quinto
    - sei 6 sesto
    - sette 7 settimo
    - otto 8 ottavo
    - nove 9 nono
    - dieci 10 decimo decina
    - dodici 12 dozzina
    - venti 20 ventina
    - cento 100 centinaio
    # Componenti e spazio
    - pedina pezzo segnalino meeple omino pedone
    - segnalino gettone token marcatore marker indicatore contatore counter
    - miniatura modello modellino soldatino statuina
    - tabellone plancia mappa tavoliere board scacchiera cartina
    - casella spazio esagono hex quadretto cella
    - tessera piastrella tassello tile
    - area zona regione territorio provincia settore
    - luogo posto posizione località locazione
    - tracciato traccia track indicatore contatore
    - sacchetto sacca borsa tazza contenitore
    - scheda foglio modulo prospetto
    - simbolo icona disegno segno logo
    - componente materiale contenuto scatola confezione
    - adiacente vicino accanto confinante contiguo attiguo adiacenza limitrofo affianco
    - contatto toccare attaccato adiacente
    - diagonale obliquo angolo spigolo
    - ortogonale orizzontale verticale dritto diritto
    - bordo margine confine lato estremità perimetro
    - centro centrale mezzo
    - riga fila linea colonna
    - percorso tragitto cammino itinerario rotta tracciato
    - collegare connettere connesso connessione unire congiungere
    - attraversare attraverso transitare oltrepassare varcare
    - saltare scavalcare balzare sorpassare
    - vuoto libero sgombro vacante
    - occupare occupato pieno riempire
    - distanza lontano distare gittata portata raggio range
    - misurare metro righello pollice centimetro cm
    - direzione orientamento rivolto facing ruotare girare
    - davanti avanti frontale fronte anteriore
    - dietro retro spalle posteriore tergo
    - fianco laterale fiancheggiare aggirare
    - dentro interno entro
    - fuori esterno
    - circondare accerchiare racchiudere racchiuso isolare sacca
    - spingere spinto spinta scacciare allontanare sloggiare
    # Economia
    - costare costo prezzo pagare spendere speso spesa
    - comprare acquistare comperare compera
    - vendere vendita rivendere cedere
    - scambiare barattare commercio negoziare trattativa trade
    - convertire conversione trasformare cambiare
    - soldi denaro moneta oro credito contanti banconota
    - risorsa materia merce bene materiale
    - riserva scorta banca pool deposito magazzino
    - gratis gratuito omaggio
    - sconto riduzione ribasso
    - rendita reddito entrata incassare introito riscuotere riscosso stipendio
    - produrre prodotto produco produzione generare raccogliere raccolto raccolgo
    - costruire costruzione edificare erigere eretto fabbricare creare
    - edificio struttura casa palazzo costruzione
    - migliorare potenziare upgrade upgradare evolvere sviluppare promuovere promosso
    - esaurire finire terminare vuoto consumare
    - rifornire reintegrare rimpinguare riempire ricaricare refill
    - asta offerta offrire offro rilanciare licitare
    - puntare scommettere scommessa posta piatto
    - debito prestito interesse ipoteca mutuo
    - bancarotta fallimento insolvente
    - tassa imposta tributo pedaggio affitto dazio
    - mercato negozio bottega mercante shop
    - lavoratore operaio worker aiutante
    - cibo nutrire sfamare mangiare viveri razione
    - rubare furto derubare sottrarre fregare saccheggiare ladro
    - possedere possesso proprietario proprietà appartenere appartengono padrone possessore
    - controllare controllo dominare detenere presidiare
    - conquistare catturare occupare espugnare impadronirsi mangiare
    - tecnologia ricerca scienza tech
    # Giocatori, arbitri, errori
    - giocatore partecipante persona concorrente player
    - nemico avversario ostile rivale opponente oppo
    - alleato amico compagno socio partner alleanza amichevole
    - squadra team coppia gruppo party
    - fazione schieramento nazione potenza parte
    - solitario solo singolo automa bot
    - cooperativo coop collaborare cooperare
    - arbitro giudice judge direttore organizzatore ufficiale
    - dubbio refuso errata errore faq chiarimento
    - errore sbagliare errato scorretto accidentale involontario svista
    - dimenticare scordare omettere omesso dimenticanza
    - correggere corretto correzione rimediare rettificare sistemare
    - giusto corretto esatto regolare
    - barare imbrogliare truccare cheating frode baro scorrettezza
    - penalità sanzione punire penalizzare multa
    - infrazione violare irregolarità fallo trasgredire
    - ammonire warning avvertimento richiamo
    - squalifica espellere espulso espulsione escludere escluso dq
    - reclamo ricorso appello contestare protestare
    - disputa disaccordo controversia litigare discussione
    - contraddire contraddizione conflitto contrasto prevalere
    - ritardo tardi assente assenza ritardatario
    - lento lentezza temporeggiare stalling rallentare
    - comportamento condotta antisportivo insultare offendere offeso maleducato
    - parlare discutere comunicare suggerire consigliare indizio
    - mentire bugia bluff bluffare ingannare fingere
    - segnare annotare scrivere scritto registrare appunti nota
    - telefono cellulare smartphone telefonino dispositivo elettronico
    - torneo competizione gara campionato evento
    - abbinamento accoppiamento pairing svizzera bye
    - bustina sleeve protettiva imbustare
    - spettatore pubblico osservatore
    - votare voto votazione eleggere eletto elezione
    - indovinare azzeccare soluzione accusare ipotesi
    - variante modalità opzionale versione espansione
    - eccezione tranne eccetto salvo escluso
    # Combattimento
    - attaccare assalto assaltare assalire aggredire offensiva
    - difendere difesa difensore difensivo difeso
    - combattere battaglia scontro lotta conflitto duello
    - sparare fuoco colpo tiro colpire
    - mischia corpo ravvicinato melee cac ingaggiare
    - carica caricare assalto travolgere overrun
    - bersaglio mirare obiettivo target targettare bersagliare
    - danno ferita ferire danneggiare lesione dmg
    - subire incassare soffrire ricevere
    - infliggere inflitto causare provocare arrecare
    - eliminare distruggere distrutto uccidere morire ucciso morto ammazzare distruzione
    - perdita vittima caduto ridotto step
    - vita salute pf hp ferita vitalità
    - curare guarire guarigione sanare rigenerare medico heal healare
    - riparare aggiustare ripristinare
    - resuscitare risorgere risorto rianimare rinascere respawn
    - armatura corazza scudo protezione proteggere protetto blindatura
    - salvezza salvare ts resistere resistenza
    - parare schivare evitare deviare eludere
    - immune immunità invulnerabile indistruttibile
    - forza potenza fattore valore
    - ritirata ritirarsi ripiegare arretrare indietreggiare retrocedere
    - fuggire fuga scappare rotta disimpegno sganciarsi
    - avanzare avanzata inseguire sfondamento
    - morale coraggio panico paura spavento terrore demoralizzato
    - disorganizzato disordine scosso soppresso inchiodato pinned
    - riorganizzare radunare rally riordinare recuperare
    - vista visuale vedere visibilità ldv los visto
    - avvistare individuare localizzare spottare ricognizione esplorare
    - copertura riparo cover protezione
    - imboscata agguato sorpresa furtivo stealth
    - opportunità overwatch reazione intercettare
    - impilare raggruppamento stack stacking ammassare sovrapporre sovrapposto pila
    - zoc zdc zona
    - rinforzo rimpiazzo rincalzo reclutare arruolare mobilitare
    - schierare dispiegare deploy piazzare
    - rifornimento approvvigionamento supply logistica vettovaglie
    - munizione proiettile cartuccia ricaricare freccia
    - comandante leader capo generale ufficiale condottiero
    - comando ordine quartier qg hq
    - prigioniero catturare prigione carcere ostaggio
    - guerra ostilità belligerante invadere invasione
    - pace tregua armistizio trattato patto
    # Truppe, mezzi, terreno
    - unità pedina truppa reparto
    - esercito armata formazione divisione brigata reggimento battaglione
    - fanteria fante soldato fuciliere appiedato
    - cavalleria cavallo cavaliere cavalcatura montato
    - carro corazzato panzer tank blindato
    - veicolo mezzo camion autocarro motorizzato meccanizzato
    - cannone artiglieria obice mortaio batteria
    - bombardare bomba sbarramento cannoneggiare
    - granata esplosivo esplodere esplosione scoppiare detonare
    - arma fucile pistola mitragliatrice mitra mg
    - aereo aviazione bombardiere caccia velivolo aeroplano
    - contraerea antiaereo flak
    - volare volo decollare atterrare
    - paracadutista parà aviolancio aviotrasportato paracadute
    - nave navale flotta barca imbarcazione vascello marina
    - sottomarino sommergibile siluro
    - affondare naufragare naufragio relitto
    - trasportare portare caricare imbarcare passeggero bordo
    - sbarcare scaricare scendere smontare anfibio
    - fortificazione fortezza trincea trincerare bunker forte castello
    - assedio assediare breccia
    - mina minato trappola sminare
    - geniere genio pioniere guastatore
    - veterano élite esperto scelto
    - terreno territorio suolo paesaggio scenico
    - bosco foresta albero giungla boscoso
    - collina montagna monte altura rilievo crinale
    - salire salita alto quota salgo altezza arrampicarsi scalare elevazione
    - scendere discesa sceso cadere caduta precipitare
    - fiume torrente ruscello guado canale
    - mare oceano acqua lago marittimo
    - costa spiaggia riva litorale costiero porto
    - palude acquitrino fango pantano
    - pianura aperto prato piano
    - città paese villaggio abitato urbano insediamento
    - strada via sentiero stradale pista
    - ferrovia treno binario ferroviario rotaia
    - muro mura parete ostacolo barriera recinto
    - intransitabile invalicabile impraticabile impassabile inaccessibile
    - meteo clima tempo atmosferico pioggia piove neve tempesta
    - notte notturno buio oscurità
    - fumo fumogeno nebbia foschia
    - incendio fuoco fiamma bruciare
    # Personaggi e magia
    - personaggio pg eroe avventuriero protagonista
    - master gm dm narratore custode
    - mostro creatura bestia mob png npc
    - magia incantesimo magico spell sortilegio castare mago
    - evocare invocare richiamare summonare
    - esperienza px xp pe exp livello livellare
    - caratteristica attributo statistica stat profilo
    - oggetto equipaggiamento equip inventario attrezzatura item indossare
    - tesoro forziere scrigno bottino
    - riposare dormire sonno pausa
    - svenire incosciente privo ko stordire tramortire stun
    - veleno avvelenare tossico
    - prono sdraiato steso terra atterrare
    - afferrare lottare trattenere immobilizzare grapple
    - scenario missione avventura quest campagna
    # Parole comuni
    - uguale stesso identico medesimo equivalente
    - diverso differente distinto differenza
    - tipo categoria genere classe tipologia
    - normale standard base ordinario regolare
    - speciale particolare specifico
    - veloce rapido velocità correre corsa scatto
    - grande grosso dimensione taglia grandezza
    - peso pesante ingombro carico capienza
    - rompere rotto rovinato danneggiato guasto spaccare
    - mancare smarrito perso assente
    - intero completo totale
    - bambino ragazzo giovane piccolo età anni
