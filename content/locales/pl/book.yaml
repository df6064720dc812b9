strings:
  pages:
    book:
      title: Cała instrukcja
      description: Wszystkie zasady razem, ze spisem treści i numerami stron, do druku.
  book:
    print: Drukuj
    sizes:
      a4: A4
      letter: Letter
    busy: Trwa składanie stron… {{percent}}%
    ready_one: '{{count}} strona w formacie A4 lub Letter.'
    ready_few: '{{count}} strony w formacie A4 lub Letter.'
    ready_many: '{{count}} stron w formacie A4 lub Letter.'
    ready_other: '{{count}} strony w formacie A4 lub Letter.'
    needsScript: Do złożenia instrukcji potrzebny jest JavaScript. Każdy rozdział można przeczytać i wydrukować osobno.
    unready: Instrukcja nie zdążyła się wczytać. Poczekaj, aż pojawią się jej strony, i wydrukuj ponownie.
