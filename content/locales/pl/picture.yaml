strings:
  picture:
    enlarge: Powiększ ilustrację
    closer: Powiększ
    further: Pomniejsz
    close: Zamknij
