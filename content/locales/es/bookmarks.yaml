strings:
  bookmarks:
    title: Marcadores y notas
    add: Marcador
    edit: 'Con marcador: editar la nota o quitarlo'
    note: Tu nota
    private: Marcador añadido. La nota se guarda mientras escribes, solo en este navegador.
    full: Una nota admite hasta {{most}} caracteres, y en esta ya no caben más.
    unsaved: Sin guardar. Copia la nota o descarga una copia de seguridad antes de salir.
    done: Listo
    remove: Quitar
    copyLink: Copiar enlace
    removed: Marcador quitado.
    noteRemoved: Nota borrada.
    undo: Deshacer
    none: Todavía no hay nada. Toca ☆ junto a una regla para marcarla y añadirle una nota.
    all: Mostrar todos
    sheet: Hacer una hoja con ellos
    moved: Parece que esta regla ha pasado a otra página.
    gone: Esta regla ya no está en el reglamento.
  saved:
    bookmarks_one: '{{count}} marcador'
    bookmarks_other: '{{count}} marcadores'
    notes_one: '{{count}} nota'
    notes_other: '{{count}} notas'
    openBookmarks: Abrir los marcadores
    clearBookmarks: Quitar marcadores y notas
    confirmClearPlay: ¿Borrar la partida guardada de {{title}}? Tus marcadores y notas se conservan. Se aparta una copia, que podrás restaurar.
    confirmClearBookmarks: ¿Quitar todos tus marcadores y notas de {{title}}? Se aparta una copia, que podrás restaurar.
    marked: 'Marcadores nuevos o cambiados: {{number}}.'
    joined: 'Reglas que tenían aquí otra nota: {{number}}. Ahora tienen las dos, una debajo de otra.'
    copies:
      note: Una nota borrada
