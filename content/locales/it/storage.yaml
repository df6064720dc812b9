strings:
  storage:
    blocked: Questo browser non permette di salvare. Puoi continuare a giocare, ma le modifiche andranno perse quando lasci la pagina.
    full: Non c’è più spazio per salvare. Puoi continuare a giocare, ma libera spazio o scarica un backup prima di lasciare la pagina.
    held: I dati salvati non sono leggibili e manca lo spazio per metterli da parte. Restano intatti, quindi ciò che giochi ora non viene salvato.
    corrupt: Alcuni dati salvati erano danneggiati. Una copia è stata messa da parte.
    newer: I dati salvati provengono da una versione più recente del sito. Una copia è stata messa da parte.
    unsaved: La partita non viene salvata
    unread: Alcuni dati salvati non sono leggibili
    leave: Le ultime mosse non sono salvate e andranno perse se lasci la pagina. Uscire comunque?
    advice: Fai un backup delle partite
    fragile: Questo browser può cancellare le partite salvate, per esempio dopo una settimana senza visite. Scarica un backup, oppure aggiungi il sito alla schermata Home e importa lì il backup.
    dismiss: Chiudi
    backup: Scarica un backup
    manage: Vedi i dati salvati
    awake: Tieni acceso lo schermo
    awakeRefused: Questo browser non permette di tenere acceso lo schermo.
  saved:
    description: Registri, partite, impostazioni, segnalibri, note e le tue tabelle restano in questo browser. Scarica un backup per tenerli al sicuro o portarli su un altro dispositivo.
    needsScript: I dati salvati richiedono JavaScript.
    import: Importa un backup
    importHint: Il backup, fino a {{limit}} MB, si aggiunge a ciò che c’è già. I dati sostituiti vengono messi da parte.
    imported: 'Backup importato. Nuovi tiri nel registro: {{added}}.'
    replaced: 'I dati sostituiti sono messi da parte qui sotto:'
    unchanged: Non è stato modificato nulla.
    refused:
      too-large: Il file supera i {{limit}} MB.
      too-many: Il file contiene più di {{most}} impostazioni, valori e segnalibri.
      offline: Impossibile caricare le regole per controllare il backup.
      unreadable: Impossibile aprire il file.
      not-a-backup: Il file non è un backup di Vademecum, oppure è incompleto.
      damaged: Il backup è danneggiato in «{{part}}».
      newer: Quei dati richiedono una versione più recente del sito.
      blocked: Questo browser non permette di salvare.
      full: Non c’è spazio. Prima scarica ed elimina una copia, oppure svuota un gioco ed eliminane la copia.
      held: Prima scarica ed elimina i dati illeggibili qui sotto.
    games: Che cosa è salvato
    nothing: Ancora niente.
    log_one: '{{count}} tiro nel registro ({{last}})'
    log_other: '{{count}} tiri nel registro (ultimo: {{last}})'
    target: L’esagono o l’unità sotto attacco
    tracker: Una partita nell’assistente di turno
    settings: Impostazioni, tutte ai valori iniziali
    charts: Valori e conteggi che hai inserito nelle tabelle
    other: Dati di un’altra versione del sito
    unknownGame: Questo gioco non è su questo sito. I suoi dati restano e finiscono nei backup.
    openLog: Apri il registro
    clear: Svuota
    cleared: Svuotato. Una copia è messa da parte qui sotto.
    undo: Annulla lo svuotamento
    checking: Controllo del backup…
    retry: Riprova
    asks: 'Questo backup sostituirà:'
    asksHint: I dati sostituiti vengono messi da parte e potrai ripristinarli.
    replace: Importa e sostituisci
    cancel: Annulla
    change: '{{what}}: {{from}} → {{to}}'
    restored: Dati ripristinati.
    differing: 'Tiri a cui le tabelle attuali danno un’altra risposta: {{number}}. Restano come sono stati registrati.'
    faults:
      move: '{{title}}: la mossa {{where}} dell’assistente di turno, «{{text}}», non è possibile in quel momento.'
      armies: '{{title}}: una parte nell’assistente di turno ha troppe formazioni ({{text}}).'
      dice: '{{title}}: un tiro ({{where}}) ha dadi che non corrispondono alla sua tabella ({{text}}).'
      input: '{{title}}: un tiro ({{where}}) ha un valore che la sua tabella non ammette ({{text}}).'
      result: '{{title}}: un tiro ({{where}}) ha un risultato che nella sua tabella non esiste ({{text}}).'
      setting: '{{title}}: un’impostazione ha un valore che il gioco non ammette ({{text}}).'
      figure: '{{title}}: una tabella contiene un valore non ammesso ({{text}}).'
    older: Le regole sono cambiate dopo questo backup?
    olderHint: In tal caso puoi accettarlo così com’è. Il registro resta com’è stato scritto e l’assistente propone di riprendere dall’ultima mossa valida.
    asItIs: Accettalo così com’è
    turn: turno {{turn}}
    turnOf: turno {{turn}} di {{turns}}
    over: partita finita
    moves_one: '{{count}} mossa'
    moves_other: '{{count}} mosse'
    column: colonna {{number}}
    confirmClear: Svuotare tutti i dati di {{title}}? Una copia viene messa da parte e potrai ripristinarla.
    confirmClearOwn: Cancellare la partita salvata di {{title}}? Le sue tabelle restano. Una copia viene messa da parte e potrai ripristinarla.
    confirmNoCopy: Potrebbe mancare lo spazio per una copia. Scaricare un backup e svuotare comunque il gioco?
    discarded: Copia eliminata. Puoi recuperarla in questa scheda finché non la chiudi o non ne elimini un’altra.
    bringBack: Recuperala
    copies:
      title: Messi da parte
      corrupt: Dati danneggiati
      newer: Dati di una versione più recente
      replaced: Sostituiti da un’importazione o da un ripristino
      cleared: Gioco svuotato
      deleted: Tiro eliminato dal registro
      restarted: Sostituita da una nuova partita
      shared: Salvati da una versione precedente, qui o in un altro sito a questo indirizzo
      inPlace: Scaricali e poi eliminali per tornare a salvare.
      download: Scarica
      restore: Ripristina
      discard: Elimina
      confirm: Eliminare questa copia? Scaricala prima, se potrebbe servirti.
