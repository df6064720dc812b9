turnExample:
  formations:
    0: { 0: Ashwell, 1: Brandt, 2: Corley, 3: Denton }
    1: { 0: Elwood, 1: Farrow, 2: Galt }
  moments:
    initiative:
      title: La Confederazione vince l’iniziativa
      text: 'I giocatori recuperano i dadi di comando (F1.1) e pescano le carte battaglia (F1.2). La Confederazione vince il tiro (F1.3): per questo turno è il giocatore A, e l’Unione è il giocatore B.'
    orders:
      title: Ogni corpo riceve un ordine
      text: Sul tavolo non ci sono pattuglie, quindi F2 si salta. I generali muovono (F3.1) e ciascuno dei sette corpi riceve un segnalino ordine coperto (F3.2). Il giocatore A attiva per primo.
    attack:
      title: Elwood attacca
      text: La Confederazione scopre l’ordine di Elwood, che supera il test (F4.1). Poiché attaccherà, vengono prima il suo cannoneggiamento e la controbatteria dell’Unione (F4.2). Poi dichiara gli attacchi contro il corpo di Brandt.
    reaction:
      title: Brandt reagisce
      text: 'L’Unione dà un ordine di reazione a Brandt, che supera il test (F4.3). Il suo ordine resta in sospeso: non ha ancora agito, e lo eseguirà quando l’Unione lo sceglierà.'
    keep:
      title: L’occasione di continuare
      text: Si risolvono i combattimenti ed Elwood compie i movimenti rimanenti (F4.4). A entrambe le parti restano dei corpi e il tiro non è stato usato, quindi la Confederazione può tirare per mantenere l’iniziativa (F4.5).
    second-corps:
      title: L’iniziativa è mantenuta, ma Farrow fallisce
      text: Il tiro riesce e la Confederazione attiva un secondo corpo. Farrow fallisce il test dell’ordine (F4.1), ma conta comunque come attivato. Il tiro è stato usato e tocca all’Unione (F4.6).
    pending-order:
      title: Brandt esegue il suo ordine
      text: L’Unione potrebbe attivare per intero uno dei tre corpi liberi, ma sceglie Brandt, che non ripete il test e gioca solo F4.2 e F4.3. Galt potrebbe reagire, ma non lo fa. Tocca di nuovo alla Confederazione (F4.7).
    march:
      title: Galt marcia
      text: Galt supera il test e non attacca, quindi passa subito ai movimenti (F4.4). Potrebbe cannoneggiare prima o dopo. Non c’è un secondo tiro per mantenere l’iniziativa, e tocca all’Unione.
    in-a-row:
      title: L’Unione prosegue da sola
      text: Alla Confederazione non restano corpi, quindi l’Unione attiva i suoi di seguito. Ashwell e poi Corley superano il test e marciano. Resta solo Denton.
    reorganisation:
      title: Il turno finisce
      text: 'Anche Denton supera il test e marcia: ogni corpo ha agito una volta. I giocatori si riorganizzano (F5.1–F5.5). Nel turno successivo si tira di nuovo per l’iniziativa.'
