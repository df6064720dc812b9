strings:
  pages:
    changes:
      title: Zmiany
      description: Co w ostatnim wydaniu dodano, usunięto, przeniesiono i przeredagowano.
  search:
    names:
      changes: nowości, nowe wydanie, wersja
  changes:
    since: Co zmieniło się w wydaniu {{label}} względem poprzedniego.
    between: Co zmieniło się w wydaniu {{label}} względem wydania {{before}}.
    first: To pierwsze wydanie w tym serwisie, więc nie ma go z czym porównać.
    none: Żadna zasada się nie zmieniła.
    inOriginal: Tekst zasad podano w języku oryginału.
    added: Dodane
    removed: Usunięte
    moved: Przeniesione lub z nowym numerem
    reworded: Przeredagowane
    earlier: Usunięte wcześniej
    was: 'Wcześniej: {{place}}'
    goneIn: Usunięta w wydaniu {{label}}
    doubtful: Być może to inna zasada
