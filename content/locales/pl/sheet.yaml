strings:
  pages:
    sheet:
      title: Karta pomocy
      description: Cała gra na jednej kartce do wydruku.
  search:
    names:
      sheet: ściąga, ściągawka, pomoc gracza, wydruk, drukować, PDF
  paper:
    sections: Sekcje
    size: Papier
    sizes:
      a4: A4
      letter: Letter
    large: Duży druk
    secondHint: Drugi język karty wybiera się w menu języków u góry.
    nothing: Wybierz co najmniej jedną sekcję.
    print: Drukuj
    download: 'Wersja standardowa:'
    sides_one: Zajmuje {{count}} stronę.
    sides_few: Zajmuje {{count}} strony.
    sides_many: Zajmuje {{count}} stron.
    sides_other: Zajmuje {{count}} strony.
    revision: Wersja {{revision}}
    qr: Kod QR tej karty w serwisie
    results: Wyniki
    notes: Interpretacje, wątpliwości i luki
    columns: 'Kolumny: {{name}}'
    cells: 'Pola: {{sides}}'
    bookmarks: Moje zakładki
    noBookmarks: Nie masz zakładek w tej grze. Dotknij ☆ obok zasady, a pojawi się tutaj.
    enlarge: Powiększ do czytania
    continued: '{{title}} (ciąg dalszy)'
    busy: Dopasowywanie do kartki…
    landscape: Układ poziomy.
    type: 'Najmniejsze pismo: {{size}} pkt.'
    leftOver: 'Na {{sides}} stronach nie mieści się, nawet przy piśmie {{size}} pkt: {{names}}.'
    tooLong: 'Pominięto jako zbyt długie na kartę: {{names}}.'
    failed: Nie udało się wczytać zasad do tej karty.
    below: Poniżej {{header}}
    above: Powyżej {{header}}
    ends:
      columns:
        below: pierwszej kolumny
        above: ostatniej kolumny
      rows:
        below: pierwszego wiersza
        above: ostatniego wiersza
    nearest:
      columns: Użyj tej kolumny.
      rows: Użyj tego wiersza.
    unavailable: Nie można użyć tabeli.
    automatic: Wynik to zawsze {{result}}.
    needsKey: 'Każde pole podaje wymagany rzut i szansę przed rzutem. Kreska: żaden rzut nie wystarczy.'
    sure: 'Szare pola: „{{partial}}” zawsze oznacza też wynik „{{full}}”.'
