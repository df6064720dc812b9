title: Guerra di secessione
summary: La sequenza del turno e un assistente per un gioco a livello di corpo d’armata, a quanto pare di miniature.

notes:
  failed-order:
    title: Un corpo che fallisce il test dell’ordine conta come attivato
    text: La scheda non dice che cosa succede dopo un test fallito. Lo contiamo come l’attivazione di quel corpo, che in questo turno non si può più scegliere.
  pending-reaction:
    title: Se il test di reazione riesce, l’ordine resta in sospeso; se fallisce, il corpo resta libero
    text: Eseguire più tardi l’ordine in sospeso è l’attivazione di quel corpo nel turno, perciò la reazione è proposta solo ai corpi ancora liberi. Chi fallisce si attiva normalmente. La scheda dice soltanto che B può scegliere un corpo che ha superato il test.
  both-react:
    title: Il giocatore A può reagire come B
    text: La scheda descrive solo le reazioni di B, ma le attivazioni di B seguono gli stessi passi. Quindi, quando attacca B, un corpo di A può reagire ed eseguire l’ordine più tardi.
  keep-initiative:
    title: Solo A può tirare per mantenere l’iniziativa, e solo finché a entrambe le parti resta almeno un corpo
    text: Parte di questo passo è illeggibile. Lo leggiamo come un tiro per turno, dopo una qualsiasi attivazione di A. Rinunciare non consuma il tiro, e un successo dà un’attivazione in più.
  corps-in-a-row:
    title: La parte a cui restano dei corpi li attiva di seguito
    text: Secondo la scheda i giocatori si alternano finché tutti i corpi hanno agito. Non dice che cosa succede se una parte finisce prima.
  initiative-roll:
    title: Come si tira per l’iniziativa
    text: 'La scheda non dà dadi, modificatori né regole per i pareggi. Tira come dice il regolamento del gioco: l’assistente chiede solo chi ha vinto.'
  order-test:
    title: Come si fa il test di un ordine o di una reazione
    text: La scheda non dà i dadi né il risultato necessario, e non dice che cosa fa un corpo che fallisce. L’assistente chiede solo se il test è superato.
  keep-roll:
    title: Quanto serve per mantenere l’iniziativa
    text: La scheda non dà i dadi né il risultato necessario. L’assistente chiede solo se il tiro è riuscito.
  pin-removal:
    title: Se l’inchiodamento si toglie in automatico o con un test
    text: La scheda dà solo il titolo di questo passo. Non dice se tutte le unità inchiodate si riprendono. Consulta il regolamento del gioco.
  reorganisation-tests:
    title: Come si fanno i test di raduno, tenuta e morale dell’armata
    text: La scheda nomina questi passi, ma non dà dadi, risultati necessari né effetti.
