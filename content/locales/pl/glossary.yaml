strings:
  pages:
    glossary:
      title: Słowniczek
      description: Pojęcia z gry we wszystkich językach, z ostrzeżeniami przed fałszywymi przyjaciółmi.
  search:
    names:
      glossary: słownik, terminy, tłumaczenie
  terms:
    letters: Pierwsze litery
    falseFriend: Fałszywy przyjaciel
