strings:
  pages:
    log:
      title: Registro
      description: Tutti i tiri che hai risolto, pronti da riaprire.
  search:
    names:
      log: cronologia, storico, tiri precedenti
  log:
    empty: I dadi non sono ancora stati tirati
    emptyHint: Risolvi un combattimento e lo troverai qui, da riaprire quando qualcuno chiede «quanto avevo fatto?».
    count_one: '{{count}} tiro'
    count_other: '{{count}} tiri'
    page: pagina {{page}} di {{pages}}
    manage: Fai un backup o svuota
    real: Dadi veri
    rolled: Dadi virtuali
    unfinished: Non concluso
    noRoll: Nessun tiro
    gone: Questa tabella non è più sul sito, quindi il tiro non si può riaprire.
    delete: Elimina
    deleted: Eliminato
    undo: Annulla
    kept: Ripristina i tiri eliminati ({{number}})
    noCopy: Non è possibile conservare una copia di questo tiro. Eliminarlo comunque?
    newest: Ultimi
    newer: Più recenti
    older: Meno recenti
    oldest: Primi
    column: Colonna {{header}}
    byTurn: Raggruppa per turno
    byDay: Raggruppa per giorno
    noTurn: Senza data
    csv: Salva come CSV
    columns:
      time: Data e ora
      turn: Turno
      moment: Stato della partita
      table: Tabella
      inputs: Situazione
      column: Colonna
      dice: Dadi
      roller: Chi ha tirato
      result: Risultato
      marks: Contrassegni
