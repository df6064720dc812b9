strings:
  offline:
    saving: Salvataggio per l’uso offline…
    ready: Disponibile offline
    failed: Non ancora disponibile offline
    update: Nuova versione
    apply: Aggiorna
    later: Più tardi
    missing: 'Non ancora disponibile offline: {{names}}'
    stuck: Impossibile aggiornare la copia salvata, quindi queste regole potrebbero essere superate.
    live: Impossibile aggiornare la copia offline, quindi stai leggendo la pagina online.
    moved: Il sito ha cambiato indirizzo e queste regole potrebbero essere superate. Fai un backup delle partite per portarle con te.
    gone: Il sito non si trova più a questo indirizzo. Stai leggendo una copia salvata, che potrebbe essere superata.
    backUp: Fai un backup delle partite
    follow: Vai al nuovo indirizzo
    openLive: Apri la pagina online
  wait:
    busy: Caricamento…
    failed: Caricamento non riuscito.
    outdated: Per caricare, aggiorna alla nuova versione.
    retry: Riprova
  notFound:
    title: Pagina non trovata
    text: A questo indirizzo non c’è nulla. Il link potrebbe essere vecchio o scritto male.
  notSaved:
    title: Nessuna connessione
    text: Questa pagina non è salvata sul dispositivo. Ogni lingua viene salvata la prima volta che la apri online; per i PDF serve sempre la connessione. Puoi continuare in una lingua già salvata.
