title: Front alpejski
summary: Wojna okopowa w górach, rok 1916. Ostrzał artyleryjski, ogień obronny i szturm.
sides: { attacker: Atakujący, defender: Obrońca }
groups: { hex: Heks celu, approach: Podejście, morale: Morale, firers: Strzelający }
inputs:
  attack: { label: Atak }
  defence: { label: Obrona }
  fire:
    label: Rodzaj ognia
    options: { bombardment: Ostrzał artyleryjski, defensive: Ogień obronny }
  firepower: { label: Siła ognia }
  cover:
    label: Osłona
    options: { none: Brak, village: Wieś, wood: Las }
  trench: { label: Poziom okopów }
  highMountain: { label: Wysokie góry }
  climb: { label: Różnica wysokości }
  river: { label: Wszyscy przez rzekę }
  cliff: { label: Wszyscy przez urwisko }
  attackerMorale: { label: Morale atakującego }
  defenderMorale: { label: Morale obrońcy }
  adjacentInfantry: { label: Sąsiadująca piechota }
  higher: { label: Z wyższego terenu }
  firerTrench: { label: Okopy strzelających, hint: Przy różnych poziomach liczy się najniższy. }
  mountainArtillery: { label: Tylko artyleria górska }
  offTable:
    label: Stosunek sił poza tabelą
    options: { extend: Licz dalej, stop: Zatrzymaj na skraju }
modifiers:
  trench: { label: Okopy, rule: Każdy poziom okopów na heksie obrońcy }
  climb:
    label: Pod górę
    rule: Każdy poziom terenu pokonany pod górę; przy szturmie z kilku heksów wariant najlepszy dla obrońcy
  river: { label: Rzeka, rule: Wszyscy atakujący przekraczają rzekę }
  defender-terrain:
    label: Teren
    rule: Obrońca jest we wsi, w lesie lub w wysokich górach (tylko raz)
  cliff:
    label: Urwisko
    rule: Wszyscy atakujący pokonują krawędź urwiska (tylko jednostki górskie)
  defender-morale:
    label: Morale obrońcy
    rule: Każdy poziom aktualnego morale jednostki wybranej przez obrońcę
  attacker-morale:
    label: Morale atakującego
    rule: Każdy poziom aktualnego morale jednostki wybranej przez atakującego
  target-trench:
    label: Okopy
    rule: Każdy poziom okopów na heksie celu (nie dotyczy ognia obronnego)
  cover: { label: Osłona, rule: Cel jest we wsi lub w lesie }
  high-mountain:
    label: Wysokie góry
    rule: Cel jest w wysokich górach, na poziomie 8 (nie dotyczy ognia obronnego)
  higher:
    label: Z wyższego terenu
    rule: Ogień obronny sąsiadującej piechoty, gdy choć jedna jednostka stoi wyżej niż cel
  firer-trench:
    label: Okopy strzelających
    rule: Ogień obronny sąsiadującej piechoty, każdy poziom jej okopów (najniższy, jeśli są różne)
legend:
  '#': Liczba na początku to poziomy siły tracone na heksie łącznie, a nie przez każdą jednostkę.
  'D#': 'Punkty dezorganizacji dla każdej jednostki: D2 to dwa punkty.'
  R: Jednostki muszą wycofać się ze swojego heksu.
  T: Okopy na heksie, jeśli są, tracą jeden poziom, chyba że strzela tylko artyleria górska.
  '*': 'Rzuć jeszcze jedną kostką, bez modyfikatorów: 1–3 to D1, a 4–6 to brak efektu.'
orders:
  lose-steps_one: Cel traci łącznie {{count}} poziom siły.
  lose-steps_few: Cel traci łącznie {{count}} poziomy siły.
  lose-steps_many: Cel traci łącznie {{count}} poziomów siły.
  lose-steps_other: Cel traci łącznie {{count}} poziomu siły.
  disorganise_one: Każda jednostka otrzymuje {{count}} punkt dezorganizacji.
  disorganise_few: Każda jednostka otrzymuje {{count}} punkty dezorganizacji.
  disorganise_many: Każda jednostka otrzymuje {{count}} punktów dezorganizacji.
  disorganise_other: Każda jednostka otrzymuje {{count}} punktu dezorganizacji.
  retreat: Wszystkie jednostki wycofują się z heksu.
  trench-ignored: Strzelała tylko artyleria górska, więc T się pomija.
  trench-down: Okopy tracą jeden poziom.
  trench-if-any: Jeśli na heksie celu są okopy, tracą jeden poziom.
meanings:
  lose-steps: Traci poziomy siły
  disorganise: Ulega dezorganizacji
  retreat: Wycofuje się
  trench-down: Okopy tracą poziom
short:
  lose-steps_one: '−{{count}} poziom siły.'
  lose-steps_few: '−{{count}} poziomy siły.'
  lose-steps_many: '−{{count}} poziomów siły.'
  lose-steps_other: '−{{count}} poziomu siły.'
  disorganise: Dezorg. +{{count}} każda.
  retreat: Odwrót.
  trench-ignored: T się pomija.
  trench-down: Okopy −1.
  trench-if-any: Okopy −1, jeśli są.
resolver:
  target: Heks
  newTarget: Nowy heks
followUps:
  again: Ten sam ogień jeszcze raz
chain: { bombardment: Ostrzał artyleryjski, defensive-fire: Ogień obronny, assault: Szturm }
notes:
  row-1-at-2-5-to-1:
    title: Przy rzucie 1 w kolumnie 2,5:1 wynik atakującego D1 to być może 1D1
    text: W arkuszu jest D1 i tak podajemy. Bardziej prawdopodobne jest 1D1, bo atakujący traci poziom siły przy tym samym rzucie w lepszej kolumnie 3:1, a także przy lepszym rzucie 2 w kolumnie 2,5:1.
  row-1-at-5-to-1:
    title: Przy rzucie 1 w kolumnie 5:1 wynik obrońcy 1D1R to być może 1D2R
    text: W arkuszu jest 1D1R i tak podajemy. Bardziej prawdopodobne jest 1D2R, bo taki wynik dają pola na tej samej przekątnej (2 przy 4:1; 3 przy 3,5:1; 4 przy 3:1).
  no-t-at-36:
    title: W kolumnie 36+ może brakować litery T
    text: W arkuszu ta kolumna nie ma żadnego T i tak ją podajemy. Sąsiednie pola i przekątne wskazują, że powinno ono być przy rzutach 1–4 i 6; możliwe, że ucięto brzeg strony.
  row-6-at-9-11:
    title: Przy rzucie 6 w kolumnie 9–11 brak efektu to być może *
    text: W arkuszu jest brak efektu i tak podajemy. Bardziej prawdopodobna jest gwiazdka, bo mają ją wszystkie pozostałe pola na tej przekątnej.
  odds-round-down:
    title: Stosunek sił zaokrągla się na korzyść obrońcy
    text: Arkusz nie mówi, jak zaokrąglać. Bierzemy najwyższą kolumnę, która nie przekracza rzeczywistego stosunku sił, więc 10 do 11 to 1:1,25. Siły są większe od zera i mogą być ułamkowe.
  shifts-netted:
    title: Przesunięcia sumuje się przed uwzględnieniem skraju tabeli
    text: Według arkusza wszystkie przesunięcia się kumulują, ale nie wiadomo, w jakiej kolejności. Sumujemy te w lewo i te w prawo, przesuwamy kolumnę o różnicę, a skraj tabeli uwzględniamy raz, na końcu.
  off-table:
    title: Poza tabelą kolumny liczy się dalej, a dopiero potem przesuwa
    text: Arkusz nie mówi, od której kolumny wtedy zacząć. Domyślnie kolumny biegną dalej (6:1; 7:1… oraz 1:2,25; 1:2,5…), więc 8:1 po trzech przesunięciach w lewo to 5:1. Przy opcji „Zatrzymaj na skraju” zaczynasz od 5:1 i kończysz na 3:1, a stosunek poniżej 1:2 daje wynik automatyczny bez względu na przesunięcia.
  firepower-rounds-down:
    title: Ułamki siły ognia zaokrągla się w dół
    text: Kolumny to liczby całkowite, a arkusz nie wspomina o ułamkach. Odrzucamy ułamek z sumy, więc 8,5 daje kolumnę 6–8.
  bombardment-edges:
    title: Przesunięcia kończą się na kolumnach 0 i 36+
    text: Arkusz nie mówi, co jest poza skrajem tej tabeli, więc zostajemy w skrajnej kolumnie. Każda suma od 36 wzwyż to kolumna 36+, zatem 50 po jednym przesunięciu w lewo daje 31–35.
  cover-sign:
    title: Cel we wsi lub w lesie to jedna kolumna w lewo
    text: W naszej kopii arkusza zniknął znak tego przesunięcia, a sam zapis mówi o obrońcy. Przyjmujemy −1, jak w szturmie, i odnosimy je do heksu celu w obu rodzajach ognia.
  mountain-artillery-defends:
    title: Gdy strzela tylko artyleria górska, T pomija się także w ogniu obronnym
    text: Arkusz podaje ten wyjątek dla ostrzału artyleryjskiego, a o ogniu obronnym milczy. Tabela i legenda są wspólne, więc stosujemy go w obu przypadkach.
  retreat-rule:
    title: Zasad wycofania nie ma w arkuszu
    text: Arkusz odsyła tylko do punktu 13.4.5 instrukcji. Sprawdź tam, jak daleko i dokąd wycofują się jednostki oraz co się dzieje, gdy nie mogą tego zrobić.
  disorganisation-effects:
    title: Skutków dezorganizacji nie ma w arkuszu
    text: Arkusz podaje, ile punktów otrzymuje każda jednostka, ale nie mówi, jak działają ani jak się je usuwa. Zajrzyj do instrukcji gry.
  morale-scale:
    title: Skali morale nie ma w arkuszu
    text: Arkusz daje jedno przesunięcie za każdy poziom aktualnego morale, ale nie mówi, jakie są poziomy ani co je zmienia. Weź tę wartość ze swojej gry.
tables:
  bombardment: { name: Ostrzał artyleryjski i ogień obronny, rows: Kostka, columns: Siła ognia }
  assault:
    name: Szturm
    rows: Kostka
    columns: Stosunek sił
    groups: { hex: Heks obrońcy }
    orders:
      lose-steps_one: Traci {{count}} poziom siły; stratę ponosi jednostka, której morale użyto.
      lose-steps_few: Traci łącznie {{count}} poziomy siły; pierwszy traci jednostka, której morale użyto.
      lose-steps_many: Traci łącznie {{count}} poziomów siły; pierwszy traci jednostka, której morale użyto.
      lose-steps_other: Traci łącznie {{count}} poziomu siły; najpierw traci jednostka, której morale użyto.
