strings:
  storage:
    blocked: Questo browser non permette di salvare. Puoi continuare a giocare, ma le modifiche andranno perse quando lasci la pagina.
    full: Non c’è più spazio per salvare. Puoi continuare a giocare, ma libera spazio o scarica un backup prima di lasciare la pagina.
    held: I dati salvati non sono leggibili e manca lo spazio per metterli da parte. Restano intatti, quindi ciò che giochi ora non viene salvato.
    corrupt: Alcuni dati salvati erano danneggiati. Una copia è stata messa da parte.
    newer: I dati salvati provengono da una versione più recente del sito. Una copia è stata messa da parte.
    backup: Scarica un backup
    manage: Vedi i dati salvati
    awake: Tieni acceso lo schermo
    awakeRefused: Questo browser non permette di tenere acceso lo schermo.
  saved:
    description: Registri, partite e impostazioni restano in questo browser. Scarica un backup per tenerli al sicuro o portarli su un altro dispositivo.
    needsScript: I dati salvati richiedono JavaScript.
    import: Importa un backup
    importHint: Il backup, fino a {{limit}} MB, si aggiunge a ciò che c’è già. I dati sostituiti vengono messi da parte.
    imported: 'Backup importato. Nuovi tiri nel registro: {{added}}.'
    replaced: I dati sostituiti sono messi da parte qui sotto.
    unchanged: Non è stato modificato nulla.
    refused:
      too-large: Il file supera i {{limit}} MB.
      unreadable: Impossibile aprire il file.
      not-a-backup: Il file non è un backup di Vademecum, oppure è incompleto.
      damaged: Il backup è danneggiato in «{{part}}».
      newer: Quei dati richiedono una versione più recente del sito.
      blocked: Questo browser non permette di salvare.
      full: Non c’è spazio per quel backup. Prima svuota un gioco o elimina una copia.
      held: Prima scarica ed elimina i dati illeggibili qui sotto.
    games: Che cosa è salvato
    nothing: Ancora niente.
    log_one: '{{count}} tiro nel registro ({{last}})'
    log_other: '{{count}} tiri nel registro (ultimo: {{last}})'
    tracker: Una partita nell’assistente di turno
    settings: Impostazioni
    charts: Valori e conteggi che hai inserito nelle tabelle
    other: Dati di un’altra versione del sito
    unknownGame: Questo gioco non è su questo sito. I suoi dati restano e finiscono nei backup.
    openLog: Apri il registro
    clear: Svuota
    cleared: Svuotato. Puoi annullare finché resti su questa pagina.
    undo: Annulla
    copies:
      title: Messi da parte
      corrupt: Dati danneggiati
      newer: Dati di una versione più recente
      replaced: Sostituiti da un’importazione
      inPlace: Scaricali e poi eliminali per tornare a salvare.
      download: Scarica
      restore: Ripristina
      discard: Elimina
      confirm: Eliminare questi dati per sempre? Scaricali prima, se potrebbero servirti.
  log:
    empty: I dadi non sono ancora stati tirati
    emptyHint: Risolvi un combattimento e lo troverai qui, da riaprire quando qualcuno chiede «quanto avevo fatto?».
    count_one: '{{count}} tiro'
    count_other: '{{count}} tiri'
    page: pagina {{page}} di {{pages}}
    manage: Fai un backup o svuota
    real: Dadi veri
    rolled: Dadi virtuali
    noRoll: Nessun tiro
    gone: Questa tabella non è più sul sito, quindi il tiro non si può riaprire.
    delete: Elimina
    deleted: Eliminato
    undo: Annulla
    newest: Ultimi
    newer: Più recenti
    older: Meno recenti
    oldest: Primi
