phases:
  f1:
    title: Fase di iniziativa
  f2:
    title: Fase delle pattuglie
    question: Ci sono pattuglie sul tavolo?
  f3:
    title: Fase di comando
  f4:
    title: Fase di attivazione
  f5:
    title: Fase di riorganizzazione

steps:
  f1-1:
    title: Recuperare i dadi di comando
    text: Entrambi i giocatori recuperano i propri dadi di comando.
  f1-2:
    title: Pescare le carte battaglia
    text: Entrambi i giocatori pescano le carte battaglia.
  f1-3:
    title: Tiro per l’iniziativa
    text: Si tira per l’iniziativa. Chi la vince è il giocatore A per questo turno, l’altro è il giocatore B.
  f2:
    title: Muovere le pattuglie
    text: I giocatori si alternano nel muovere tutti i segnalini di pattuglia, a partire dal giocatore A. Se sul tavolo non ci sono pattuglie, la fase si salta.
  f3-1:
    title: Muovere i generali
    text: Entrambi i giocatori possono muovere i propri generali. Un generale può anche muovere più tardi, insieme al suo corpo o alla sua divisione.
  f3-2:
    title: Piazzare i segnalini ordine
    text: Ogni giocatore mette un segnalino ordine coperto accanto a ciascuno dei suoi comandanti di corpo.
  f4-1:
    title: Attivare un corpo
    text: Il giocatore attivo, che all’inizio è il giocatore A, sceglie un corpo e ne scopre il segnalino ordine. Fa il test dell’ordine, poi esegue l’ordine.
  f4-2:
    title: Cannoneggiamento e controbatteria
    text: Prima di qualsiasi attacco, il giocatore attivo effettua il cannoneggiamento e l’avversario risponde con il fuoco di controbatteria.
  f4-3:
    title: Attacchi e reazioni
    text: Il giocatore attivo dichiara gli attacchi delle unità del corpo. L’avversario può dare un ordine di reazione a un corpo attaccato, farne il test e dichiarare le reazioni. Poi si risolvono attacchi e combattimenti.
  f4-4:
    title: Movimenti rimanenti
    text: Il corpo attivo compie i movimenti rimanenti. Se non ha attaccato, può cannoneggiare prima o dopo aver mosso, e l’avversario può rispondere con il fuoco di controbatteria.
  f4-5:
    title: Mantenere l’iniziativa
    text: Una volta per turno, dopo una sua attivazione, il giocatore A può tirare per mantenere l’iniziativa. Se riesce, attiva un altro corpo (F4.1–F4.4). Poi, o se il tiro fallisce, si va a F4.6.
  f4-6:
    title: Tocca al giocatore B
    text: 'Il giocatore B sceglie: esegue l’ordine di un corpo che ha superato il test di reazione (solo F4.2 e F4.3) oppure attiva per intero un altro corpo (F4.1–F4.4).'
  f4-7:
    title: Alternarsi fino all’ultimo corpo
    text: Dopo il corpo di B, il giocatore A attiva un altro dei suoi. Ci si alterna finché tutti i corpi delle due armate hanno agito.
  f5-1:
    title: Togliere l’inchiodamento
    text: Entrambi i giocatori si occupano di togliere l’inchiodamento. La scheda non dice se è automatico.
  f5-2:
    title: Radunare e recuperare la coesione
    text: Entrambi i giocatori radunano le unità in rotta e recuperano la coesione dei reparti.
  f5-3:
    title: Test di tenuta delle divisioni
    text: Entrambi i giocatori effettuano il test di tenuta delle proprie divisioni.
  f5-4:
    title: Controllare il morale dell’armata
    text: Entrambi i giocatori controllano il morale della propria armata.
  f5-5:
    title: Togliere i segnalini ordine
    text: Si tolgono dal tavolo i segnalini ordine. Qui finisce il turno.
