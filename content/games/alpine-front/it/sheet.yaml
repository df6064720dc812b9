sheet:
  firepower:
    title: Colonna
    text: 'Somma la potenza di fuoco, trova la fascia e applica tutti gli spostamenti. Poi tira un dado: conviene un tiro basso. Nel fuoco difensivo il bersaglio sono gli attaccanti.'
  fire-results:
    title: Risultato
    text: Vale solo per il bersaglio. 1D2T = un livello di forza perso in tutto, due punti di disorganizzazione per unità e un livello di trincea in meno.
  odds:
    title: Colonna
    text: Attacco / difesa, per difetto a una colonna. Applica tutti gli spostamenti e tira un dado.
  edges:
    title: Fuori tabella
    text: Con la colonna finale sotto 1:2, l’attaccante subisce 1D2R senza tirare. Oltre 5:1, usa 5:1.
  both-sides:
    title: Valgono entrambi i risultati
    text: 1D2R = un livello di forza perso in tutto, due punti di disorganizzazione per unità e una ritirata.
  first-step:
    title: Prima perdita
    text: Per ogni parte tocca all’unità di cui si è usato il morale.
