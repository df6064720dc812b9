strings:
  bookmarks:
    title: Zakładki i notatki
    add: Zakładka
    edit: 'W zakładkach: edytuj notatkę lub usuń'
    note: Twoja notatka
    private: Dodano zakładkę. Notatka zapisuje się podczas pisania, tylko w tej przeglądarce.
    full: Notatka może mieć do {{most}} znaków. W tej nie ma już miejsca.
    unsaved: Nie zapisano. Przed wyjściem skopiuj notatkę lub pobierz kopię zapasową.
    done: Gotowe
    remove: Usuń
    copyLink: Kopiuj link
    removed: Usunięto zakładkę.
    noteRemoved: Usunięto notatkę.
    undo: Cofnij
    none: Na razie pusto. Dotknij ☆ obok zasady, aby dodać zakładkę i notatkę.
    all: Pokaż wszystkie
    sheet: Zrób z nich kartę pomocy
    moved: Wygląda na to, że tę zasadę przeniesiono na inną stronę.
    gone: Tej zasady nie ma już w instrukcji.
  saved:
    bookmarks_one: '{{count}} zakładka'
    bookmarks_few: '{{count}} zakładki'
    bookmarks_many: '{{count}} zakładek'
    bookmarks_other: '{{count}} zakładki'
    notes_one: '{{count}} notatka'
    notes_few: '{{count}} notatki'
    notes_many: '{{count}} notatek'
    notes_other: '{{count}} notatki'
    openBookmarks: Otwórz zakładki
    clearBookmarks: Usuń zakładki i notatki
    confirmClearPlay: Wyczyścić zapisaną rozgrywkę w grze {{title}}? Zakładki i notatki zostaną. Kopia zostanie odłożona i będzie można ją przywrócić.
    confirmClearBookmarks: Usunąć wszystkie zakładki i notatki do gry {{title}}? Kopia zostanie odłożona i będzie można ją przywrócić.
    marked: 'Nowe lub zmienione zakładki: {{number}}.'
    joined: 'Zasady, które miały tu inną notatkę: {{number}}. Teraz mają obie, jedną pod drugą.'
    copies:
      note: Usunięta notatka
