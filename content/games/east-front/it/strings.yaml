title: Fronte orientale
summary: Germania contro Unione Sovietica, 1941–1945. Combattimento, Blitzkrieg, movimento e bombardieri.
sides: { attacker: Attaccante, defender: Difensore }

inputs:
  side: { label: Chi attacca, options: { german: Tedesco, soviet: Sovietico } }
  date: { label: Data }
  impulse: { label: Impulso, options: { '1': 1º, '2': 2º } }
  attack: { label: Attacco }
  defence: { label: Difesa }
  terrain:
    label: Terreno
    options:
      { clear: Aperto, city: Città principale, forest: Foresta, swamp: Palude, mountain: Montagna }
  air: { label: Stuka o Shturmovik }
  armourOnly: { label: Solo unità di tipo corazzato }
  armourVsInfantry: { label: Corazzati contro sola fanteria }
  attackerMarshal: { label: Feldmaresciallo in attacco }
  attackerMountain: { label: Truppe da montagna in attacco }
  river: { label: Tutti attaccano oltre un fiume }
  defenderMarshal: { label: Feldmaresciallo in difesa }
  defenderMountain: { label: Truppe da montagna in difesa }
  surrounded: { label: Chi perde è circondato }
  offTable:
    label: Rapporto sotto 1:5
    hint: Se continui a contare, i bombardieri possono riportare in tabella un 1:6 o peggio. Se ti fermi, è resa nonostante gli spostamenti.
    options: { extend: Continua a contare, stop: Fermati al bordo }
  blitzModifiers:
    label: Modificatori nel Blitzkrieg
    hint: La scheda non dice se si applicano. Se li usi, il tiro resta tra 1 e 10.

modifiers:
  stuka: { label: Stuka, rule: Ogni Stuka in un attacco tedesco }
  shturmovik: { label: Shturmovik, rule: Ogni Shturmovik in un attacco sovietico }
  attacker-marshal:
    { label: Feldmaresciallo in attacco, rule: L’attaccante ha piazzato un feldmaresciallo }
  armour: { label: Corazzati, rule: Corazzati attaccano un esagono con sola fanteria }
  attacker-mountain:
    {
      label: Truppe da montagna in attacco,
      rule: Truppe da montagna attaccano un esagono di montagna,
    }
  defender-marshal:
    { label: Feldmaresciallo in difesa, rule: Il difensore ha piazzato un feldmaresciallo }
  defender-mountain:
    {
      label: Truppe da montagna in difesa,
      rule: Truppe da montagna difendono un esagono di montagna,
    }
  river: { label: Fiume, rule: Tutti gli attaccanti sono al di là di un fiume }
  city: { label: Città principale, rule: Il difensore è in una città principale }
  forest: { label: Foresta, rule: Il difensore è in una foresta }
  swamp: { label: Palude, rule: Il difensore è in una palude }
  mountain: { label: Montagna, rule: Il difensore è in un esagono di montagna }

legend:
  AE*: Tutte le unità attaccanti sono eliminate. Quelle circondate si arrendono subito e non rientrano più in gioco.
  AE: Tutte le unità attaccanti sono eliminate.
  'A#': 'L’attaccante perde # livelli. Gli eventuali superstiti devono ritirarsi di 2 esagoni.'
  AR: Tutte le unità attaccanti si ritirano di 1 o 2 esagoni.
  BR: Il combattimento continua. Ogni parte perde 1 livello e nessuno si ritira. Nell’impulso 1, le unità restano ingaggiate per l’impulso 2.
  'X#': 'Scambio. Ogni parte perde # livelli. Gli eventuali difensori superstiti si ritirano di 1 o 2 esagoni.'
  DR: Tutte le unità in difesa si ritirano di 2 esagoni.
  'D#': 'Il difensore perde # livelli. Gli eventuali superstiti devono ritirarsi di 2 esagoni.'
  DE: Tutte le unità in difesa sono eliminate.
  DE*: Tutte le unità in difesa sono eliminate. Quelle circondate si arrendono subito e non rientrano più in gioco.
  '+#': 'Applicato il risultato che precede il segno più, l’attaccante avanza di # esagoni. Quindi D1+2 è un D1 seguito da un’avanzata di due esagoni.'
  surrender: Le unità costrette ad attaccare a meno di 1:5 si arrendono, senza tiro di dado.
names: { surrender: Resa }

orders:
  eliminated: Tutte le sue unità sono eliminate.
  surrounded-surrender: Le unità circondate si arrendono ed escono dal gioco per sempre.
  check-surrounded: Se qualcuna era circondata, si arrende ed esce dal gioco per sempre.
  lose-steps_one: Perde {{count}} livello.
  lose-steps_other: Perde {{count}} livelli.
  survivors-retreat-two: Gli eventuali superstiti devono ritirarsi di 2 esagoni.
  survivors-retreat-one-or-two: Gli eventuali superstiti si ritirano di 1 o 2 esagoni.
  retreat-one-or-two: Tutte le sue unità si ritirano di 1 o 2 esagoni.
  retreat-two: Tutte le sue unità si ritirano di 2 esagoni.
  lose-one-and-stay: Perde 1 livello e non si ritira.
  locked: Le unità restano ingaggiate in combattimento per l’impulso 2.
  advance_one: Poi avanza di {{count}} esagono.
  advance_other: Poi avanza di {{count}} esagoni.
  surrender: Tutte le unità attaccanti si arrendono, senza tiro di dado.

meanings:
  lose-steps: Perde qualche livello
  lose-one-and-stay: Perde qualche livello
  eliminated: È eliminato
  survivors-retreat-two: Si ritira
  survivors-retreat-one-or-two: Si ritira
  retreat-one-or-two: Si ritira
  retreat-two: Si ritira
  advance: Avanza
  surrender: Si arrende

short:
  eliminated: Tutti eliminati.
  surrounded-surrender: I circondati si arrendono per sempre.
  check-surrounded: Gli eventuali circondati si arrendono per sempre.
  survivors-retreat-two: Si ritira di 2 esagoni.
  survivors-retreat-one-or-two: Si ritira di 1–2 esagoni.
  retreat-one-or-two: Si ritira di 1–2 esagoni.
  retreat-two: Si ritira di 2 esagoni.
  lose-one-and-stay: Perde 1 livello e resta.
  locked: Ingaggiati per l’impulso 2.

requires:
  armour-only: Solo le unità di tipo corazzato possono fare un attacco Blitzkrieg.
  german-dates: Il tedesco può fare attacchi Blitzkrieg solo dal 1941 all’agosto 1943.
  soviet-dates: Il sovietico può fare attacchi Blitzkrieg solo dal marzo 1944 al giugno 1945.

notes:
  row-0-at-6-to-1:
    title: Il D1 della riga 0 a 6:1 potrebbe essere un refuso
    text: La scheda riporta D1 e così lo lasciamo. In nessun’altra riga di questa tabella un D1 viene dopo un X2, quindi è più probabile X2 o D2. Controlla sulla tua tabella.
  d10:
    title: Si tira un d10, e lo 0 vale 10
    text: La scheda nomina il d10 solo per il meteo e non parla mai del suo 0. Le righe del Blitzkrieg vanno da 1 a 10, quindi usiamo quel dado su entrambe le tabelle e leggiamo lo 0 come 10. Alla riga 0 della tabella di combattimento si arriva solo con i modificatori.
  off-table:
    title: Sotto 1:5 si continua a contare prima di spostare la colonna
    text: La scheda non dice se i bombardieri possono salvare un attacco a meno di 1:5. Continuiamo a contare (1:6, 1:7…), spostiamo e solo allora verifichiamo la resa, per cui 1:6 con uno Stuka è 1:5. Con «Fermati al bordo» è resa nonostante gli spostamenti.
  above-7-to-1:
    title: Oltre 7:1 si usa la colonna 7:1
    text: Le due tabelle finiscono a 7:1 e la scheda non parla di rapporti più alti. Usiamo l’ultima colonna, e il dado si tira comunque.
  end-rows:
    title: Un tiro sotto −1 o sopra 11 usa la riga estrema
    text: I modificatori possono portare il tiro fuori dalla tabella di combattimento, e la scheda non dice che cosa succede. Usiamo la riga più vicina.
  air-adds-up:
    title: Gli spostamenti di più bombardieri si sommano
    text: La scheda dà lo spostamento di una pedina e non fissa un limite per attacco. Li sommiamo, quindi due Stuka spostano di due colonne.
  one-terrain:
    title: Conta un solo terreno per esagono
    text: La scheda elenca città principale, foresta, palude e montagna senza dire se si cumulano. Ne contiamo uno solo. Il fiume si conta a parte.
  mountain-troops-add:
    title: Truppe da montagna e terreno si sommano
    text: La scheda mette truppe e terreno su righe distinte, quindi li applichiamo entrambi. Truppe da montagna che difendono una montagna danno −2 in tutto.
  blitz-air:
    title: I bombardieri spostano la colonna anche nel Blitzkrieg
    text: La scheda non limita questi spostamenti a una tabella. Li contiamo lungo le colonne della tabella di combattimento (1:2, 1:1, 2:1, 3:1), quindi 2:1 con uno Stuka arriva a 3:1.
  blitz-modifiers:
    title: Di norma il Blitzkrieg non usa i modificatori al tiro
    text: Le sue righe vanno esattamente da 1 a 10, mentre la tabella di combattimento ha righe in più per i tiri modificati. L’opzione «Modificatori nel Blitzkrieg» permette di applicarli, con il tiro sempre tra 1 e 10.
  slower-units:
    title: Il fango non aumenta mai la capacità di movimento
    text: Nell’impulso 1 la tabella dà a tutte le unità 4 con fango leggero e 2 con fango. Li leggiamo come massimi, quindi un’unità più lenta mantiene la propria capacità.
  clear-weather-row:
    title: La riga del sereno è stata riportata indietro di una colonna
    text: Nella scansione della tabella di movimento questa riga è slittata a destra di una colonna. La allineiamo alle altre tre senza cambiare alcuna cifra.
  impulse-2-labels:
    title: Le nazionalità delle colonne dell’impulso 2 sono una nostra interpretazione
    text: Restano sette etichette per otto colonne. Le leggiamo come tedeschi, tedeschi, Asse, finlandesi, sovietici, sovietici, Asse, sovietici.
  bomber-pairs:
    title: La prima coppia di ogni riga dei bombardieri vale per il primo meteo
    text: Ogni intestazione del meteo copriva due caselle. Gli esempi della scheda lo confermano per il 9/4 tedesco del 1941 e il 3/4 del 1942, e leggiamo allo stesso modo le altre righe.
  bomber-turn-cap:
    title: Da maggio a dicembre il limite del turno è la casella 1
    text: Una frase della scheda indica la seconda colonna, ma l’esempio e il riepilogo usano la prima casella. Seguiamo questi ultimi.
  strength-changes:
    title: La scheda non dice che cosa modifica la forza di un’unità
    text: Calcola le forze finali di attacco e difesa con il regolamento del gioco e inserisci quelle.
  armour-types:
    title: La scheda non elenca le unità di tipo corazzato
    text: Riserva il Blitzkrieg alle unità di tipo corazzato, senza dire quali tipi siano. Consulta il regolamento del gioco.
  impulse-2-types:
    title: I tipi di unità dell’impulso 2 sono andati perduti
    text: La scansione non mostra a quale tipo di unità si riferisce ogni colonna, quindi non calcoliamo nulla da questa tabella. Consulta quella del tuo gioco.
  impulse-2-snow:
    title: Nell’impulso 2 un valore della neve è andato perduto
    text: Nella scansione la quinta delle otto caselle della riga della neve è vuota. Prendila dalla tua tabella.
  bomber-boxes:
    title: Mancano le cifre dei bombardieri per ogni altro meteo
    text: Nella scansione manca circa metà delle caselle, e si può collocare solo la prima coppia di ogni riga. Con qualsiasi altro meteo, prendi le due caselle dalla tua tabella.
  weather-chart:
    title: Manca la tabella del meteo
    text: La scheda fa tirare al giocatore tedesco un d10 sulla tabella del meteo, ma non la riporta. Usa quella del tuo gioco.

tables:
  combat: { name: Tabella dei risultati di combattimento, rows: Dado, columns: Rapporto di forza }
  blitzkrieg: { name: Tabella dell’attacco Blitzkrieg, rows: Dado, columns: Rapporto di forza }
