sheet:
  firepower:
    title: Kolumna
    text: 'Zsumuj siłę ognia, znajdź jej przedział i zastosuj wszystkie przesunięcia. Potem rzuć kostką: im mniej, tym lepiej. W ogniu obronnym celem są atakujący.'
  fire-results:
    title: Wynik
    text: Dotyczy tylko celu. 1D2T to łącznie jeden stracony poziom siły, po dwa punkty dezorganizacji na jednostkę i okopy niższe o poziom.
  odds:
    title: Kolumna
    text: Atak / obrona; zaokrąglij w dół do kolumny. Zastosuj wszystkie przesunięcia i rzuć kostką.
  edges:
    title: Poza tabelą
    text: Końcowa kolumna poniżej 1:2 to 1D2R dla atakującego, bez rzutu. Powyżej 5:1 użyj 5:1.
  both-sides:
    title: Liczą się oba wyniki
    text: 1D2R to łącznie jeden stracony poziom siły, po dwa punkty dezorganizacji na jednostkę i wycofanie.
  first-step:
    title: Pierwsza strata
    text: Po każdej stronie ponosi ją jednostka, której morale użyto.
