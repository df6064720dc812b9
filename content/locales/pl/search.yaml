strings:
  search:
    title: Szukaj
    description: Znajdź zasadę po słowie, pytaniu, kodzie wyniku albo terminie z innego języka.
    label: Szukaj w zasadach
    placeholder: Słowo, pytanie lub kod
    hint: Zapytaj własnymi słowami albo wpisz kod wyniku, numer kroku lub termin z innego języka.
    close: Zamknij
    only: 'Tylko {{game}}'
    game: Gra
    asPage: Otwórz jako stronę
    failed: Nie udało się wczytać wyszukiwarki. Sprawdź połączenie i spróbuj ponownie.
    needsScript: Wyszukiwarka wymaga JavaScriptu. Bez niego do zasad prowadzi słowniczek każdej gry.
    names:
      table: 'kalkulator {{title}}, rozstrzyganie {{title}}, tabela {{title}}'
      saved: kopia zapasowa, backup, eksport, import, zapisane dane
    answers:
      count_one: '{{count}} wynik.'
      count_few: '{{count}} wyniki.'
      count_many: '{{count}} wyników.'
      count_other: '{{count}} wyniku.'
      questions_one: 'Jeszcze {{count}} pytanie do tej zasady'
      questions_few: 'Jeszcze {{count}} pytania do tej zasady'
      questions_many: 'Jeszcze {{count}} pytań do tej zasady'
      questions_other: 'Jeszcze {{count}} pytania do tej zasady'
      instead: Wyszukano „{{query}}”.
      noPhrase: Żadna zasada nie zawiera dokładnie tej frazy, więc jej słowa wyszukano osobno.
      none: Brak wyników dla „{{query}}”. Spróbuj innego słowa.
      noneInGame: Brak wyników dla „{{query}}” w tej grze.
      more: Pokaż więcej
  terms:
    rule: Przeczytaj zasadę
  second:
    label: Drugi język
    none: Brak
    failed: Nie udało się wczytać drugiego języka.
