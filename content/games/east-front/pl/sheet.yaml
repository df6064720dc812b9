sheet:
  sections:
    movement: Ruch
  odds:
    title: Kolumna
    text: Atak / obrona; zaokrąglij w dół, przesuń. Powyżej 7:1 użyj 7:1. Poniżej 1:5 atakujący kapituluje.
  die:
    title: Wiersz
    text: Rzuć k10 i dodaj wszystkie pasujące modyfikatory.
  blitzkrieg:
    title: Tylko typu pancernego
    text: Niemieckie od 1941 do sierpnia 1943, radzieckie od marca 1944 do czerwca 1945.
  blitzkrieg-odds:
    title: Co najmniej 3:1
    text: Zaokrąglij w dół, dolicz przesunięcia za bombowce i rzuć k10 bez modyfikatorów.
  weather:
    title: Pogoda
    text: Gracz niemiecki rzuca co turę k10 dla obu impulsów. Każda para to pole 1/pole 2.
  boxes:
    title: Limity
    text: Każde pole ogranicza swój impuls. Nadmiarowe bombowce nie walczą, ale mogą się organizować.
