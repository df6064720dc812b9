strings:
  bookmarks:
    title: Segnalibri e note
    add: Segnalibro
    edit: 'Nei segnalibri: modifica la nota o rimuovi'
    note: La tua nota
    private: Segnalibro aggiunto. La nota si salva mentre scrivi, solo in questo browser.
    full: Una nota può avere fino a {{most}} caratteri, e questa è piena.
    unsaved: Non salvata. Copia la nota o scarica un backup prima di uscire.
    done: Fatto
    remove: Rimuovi
    copyLink: Copia link
    removed: Segnalibro rimosso.
    noteRemoved: Nota eliminata.
    undo: Annulla
    none: Ancora niente. Tocca ☆ accanto a una regola per metterci un segnalibro e una nota.
    all: Mostra tutti
    sheet: Crea un foglio con questi
    moved: Sembra che questa regola sia passata a un’altra pagina.
    gone: Questa regola non è più nel regolamento.
  saved:
    bookmarks_one: '{{count}} segnalibro'
    bookmarks_other: '{{count}} segnalibri'
    notes_one: '{{count}} nota'
    notes_other: '{{count}} note'
    openBookmarks: Apri i segnalibri
    clearBookmarks: Rimuovi segnalibri e note
    confirmClearPlay: Cancellare la partita salvata di {{title}}? Segnalibri e note restano. Una copia viene messa da parte e potrai ripristinarla.
    confirmClearBookmarks: Rimuovere tutti i tuoi segnalibri e le note di {{title}}? Una copia viene messa da parte e potrai ripristinarla.
    marked: 'Segnalibri nuovi o modificati: {{number}}.'
    joined: 'Regole che qui avevano una nota diversa: {{number}}. Ora le hanno entrambe, una sotto l’altra.'
    copies:
      note: Una nota eliminata
