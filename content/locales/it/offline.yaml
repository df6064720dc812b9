strings:
  offline:
    saving: Salvataggio per l’uso offline…
    ready: Disponibile offline
    failed: Non ancora disponibile offline
    update: Nuova versione
    apply: Aggiorna
    later: Più tardi
  wait:
    busy: Caricamento…
    failed: Caricamento non riuscito.
    outdated: Per caricare, aggiorna alla nuova versione.
    retry: Riprova
  notFound:
    title: Pagina non trovata
    text: A questo indirizzo non c’è nulla. Il link potrebbe essere vecchio o scritto male.
  notSaved:
    title: Sei offline
    text: Questa pagina non è salvata sul dispositivo. Ogni lingua viene salvata la prima volta che la apri online; per i PDF serve sempre la connessione. Puoi continuare in una lingua già salvata.
