glossary:
  assault:
    term: szturm
    definition: Atak na heks wroga, rozstrzygany stosunkiem sił i jedną kostką.
    aliases: [szturmować, atak, atakować, natarcie, walka, walka wręcz, jak atakować, assault]
    falseFriend: Natarcie to atak w ogóle; tutaj chodzi o szturm z własną tabelą.
  table:
    term: tabela
    definition: Siatka wyników; w szturmie każde pole ma po połowie dla każdej strony.
    aliases:
      [
        CRT,
        tabela wyników walki,
        tabela rezultatów walki,
        tabela szturmu,
        komórka,
        ukośnik,
        dwa wyniki,
        górny wynik,
        dolny wynik,
      ]
    falseFriend: Angielskie „chart”, po hiszpańsku czasem „carta”, to tabela, a nie karta.
  hex:
    term: heks
    definition: Jedno sześciokątne pole mapy.
    aliases: [hex, heksie, pole mapy]
    falseFriend: Gracze mówią heks albo pole, nigdy sześciokąt.
  die-roll:
    term: rzut kostką
    definition: Rzut jedną kostką sześciościenną, który wskazuje wiersz i nigdy nie jest modyfikowany.
    aliases: [k6, 1k6, d6, kość, kostce, kostek, rzucać, jaka kostka]
  odds:
    term: stosunek sił
    definition: Siła ataku do siły obrony; według naszej interpretacji zaokrąglona w dół do kolumny.
    aliases:
      [stosunku sił, proporcja, przewaga, odds, ratio, zaokrąglanie, zaokrąglać, która kolumna]
    falseFriend: Angielskie „odds” to tutaj stosunek sił, a nie szanse.
  column-shift:
    term: przesunięcie kolumny
    definition: Przejście do innej kolumny tabeli; minus to w lewo, a plus w prawo.
    aliases: [shift, modyfikator, DRM, przesunięć, przesuwać, premia, kara, kumulacja, wpływ terenu]
    falseFriend: 'To nie modyfikator rzutu: wynik na kostce się nie zmienia.'
  trench:
    term: poziom okopów
    definition: Stopień umocnienia heksu; każdy poziom to jedna kolumna w lewo przy szturmie i ostrzale.
    aliases: [okop, okopy, okopach, okopany, umocnienia, fortyfikacje, transzeja, trench]
    falseFriend: Włoskie „livello” to także poziom siły, wysokości i morale.
  uphill:
    term: pod górę
    definition: Ku wyższemu poziomowi terenu; każdy pokonany poziom to jedna kolumna w lewo.
    aliases:
      [
        pod górkę,
        wspinaczka,
        zbocze,
        stok,
        wzgórze,
        różnica wysokości,
        w dół,
        poziom terenu,
        kilka heksów,
      ]
  river:
    term: rzeka
    definition: Jedna kolumna w lewo, ale tylko gdy przekraczają ją wszyscy atakujący.
    aliases: [rzekę, rzece, rzek, zza rzeki, przeprawa, forsowanie, potok, river]
  village:
    term: wieś
    definition: Heks z zabudowaniami; szturm na ten heks to jedna kolumna w lewo.
    aliases: [wsi, wioska, wiosce, miejscowość, miasteczko, miasto, zabudowania, osłona]
    falseFriend: Włoskie „paese” to tutaj wieś, a nie kraj.
  wood:
    term: las
    definition: Zalesiony heks; szturm na ten heks to jedna kolumna w lewo.
    aliases: [lesie, lasu, lasy, leśny, drzewa]
  high-mountain:
    term: wysokie góry
    definition: Poziom terenu 8, który daje jedną kolumnę w lewo przy szturmie i ostrzale.
    aliases: [wysokich górach, szczyt, wysokogórski, poziom 8]
  cliff:
    term: krawędź urwiska
    definition: Krawędź heksu, przez którą szturmują tylko jednostki górskie; trzy kolumny w lewo, jeśli robią to wszyscy.
    aliases: [urwisko, klif, przepaść, skarpa, ściana skalna, cliff]
    falseFriend: Angielskie „cliff” to tutaj urwisko; klif jest nad morzem.
  mountain-unit:
    term: jednostka górska
    definition: Jedyny rodzaj jednostki, który może szturmować przez urwisko.
    aliases: [piechota górska, strzelcy górscy, wojska górskie, alpini]
  morale:
    term: morale
    definition: Aktualny poziom jednostki; w szturmie każdy poziom daje jej stronie jedną kolumnę.
    aliases: [poziom morale, duch bojowy, jakość, jednostka prowadząca, czyje morale]
  automatic-result:
    term: wynik automatyczny
    definition: 1D2R dla atakującego, bez rzutu, gdy końcowy stosunek sił jest niższy niż 1:2.
    aliases: [minimalny stosunek sił, mniej niż 1:2, gorzej niż 1:2, '1:3', '1:4', bez rzutu]
  maximum-odds:
    term: maksymalny stosunek sił
    definition: Kolumna 5:1, używana przy każdym wyższym końcowym stosunku sił.
    aliases: [więcej niż 5:1, ponad 5:1, ostatnia kolumna, '6:1', '7:1', '8:1', '9:1', '10:1']
  result-code:
    term: kod wyniku
    definition: Stracone poziomy siły, litera D z punktami dezorganizacji i ewentualnie R lub T.
    aliases: [legenda, skróty, oznaczenia, litery, rezultat, '#D#R']
  step:
    term: poziom siły
    definition: Jeden stopień siły jednostki; wyniki liczą je dla całej strony, a nie dla każdej jednostki.
    aliases: [step, stepy, strata, straty, strat, krok, obrażenia, redukcja, na jednostkę]
    falseFriend: Angielskie „step” to tutaj poziom siły, a nie krok, czyli część fazy.
  first-step:
    term: pierwsza strata
    definition: Pierwszy tracony poziom siły; traci go jednostka, której morale użyto.
    aliases:
      [
        pierwszy step,
        kto traci,
        która jednostka traci,
        kto ponosi straty,
        przydział strat,
        rozdzielanie strat,
      ]
  disorganisation:
    term: punkt dezorganizacji
    definition: Każda jednostka otrzymuje ich tyle, ile wskazuje liczba po literze D.
    aliases: [dezorganizacja, zdezorganizowany, zdezorganizowana, nieład, PD, DP]
    falseFriend: Tutaj D1 to jeden punkt dezorganizacji; we Froncie wschodnim to strata poziomu siły i wycofanie.
  retreat:
    term: wycofanie
    definition: Opuszczenie heksu po wyniku kończącym się literą R.
    aliases:
      [odwrót, odwrotu, wycofać, wycofuje, cofnąć, ucieczka, kto wygrywa, remis, retreat, '13.4.5']
  bombardment:
    term: ostrzał artyleryjski
    definition: Ogień artylerii na heks, rozstrzygany siłą ognia i jedną kostką.
    aliases: [ostrzale, ostrzelać, bombardowanie, artyleria, działa, nawała, barrage, arta]
    falseFriend: Włoskie „bombardamento” to tutaj ogień artylerii, a nie nalot.
  firepower:
    term: siła ognia
    definition: Suma dla strzelających jednostek, która wyznacza kolumnę tabeli ostrzału.
    aliases: [sile ognia, punkty ognia, siła artylerii, FP, przedział, ułamki]
  asterisk:
    term: gwiazdka
    definition: 'Wynik, który wymaga drugiego rzutu: 1–3 to D1, a 4–6 to brak efektu.'
    aliases: [gwiazdce, asterysk, przerzut, ponowny rzut, drugi rzut, dorzut, reroll]
    falseFriend: We Froncie wschodnim gwiazdka oznacza kapitulację.
  trench-damage:
    term: niszczenie okopów
    definition: Wynik T, który obniża okopy celu o jeden poziom.
    aliases: [zniszczyć okopy, obniżyć okopy, uszkodzenie okopów, redukcja okopów, litera T]
  mountain-artillery:
    term: artyleria górska
    definition: Gdy strzela tylko ona, wynik T się pomija.
    aliases: [działa górskie, armaty górskie, bateria górska]
  defensive-fire:
    term: ogień obronny
    definition: Ogień obrońcy do atakujących, według tabeli ostrzału i z własnymi przesunięciami.
    aliases: [ognia obronnego, ogniu obronnym, ogień defensywny, ostrzał obronny, obrońca strzela]
    falseFriend: To nie to samo co ogień okazyjny w Ostrzale bezpośrednim.
  adjacent-infantry:
    term: sąsiadująca piechota
    definition: Piechota na heksie obok celu; tylko ona zyskuje w ogniu obronnym kolumny za wysokość i okopy.
    aliases: [ogień piechoty, piechocie, przyległa piechota]
  higher-ground:
    term: przewaga wysokości
    definition: Pozycja powyżej celu, która daje ogniowi obronnemu sąsiadującej piechoty jedną kolumnę w prawo.
    aliases: [strzał z góry, ogień z góry, wyżej, wyższy poziom, wzniesienie]
  turn:
    term: tura
    definition: Jedna runda gry; arkusz nie podaje jej przebiegu.
    aliases: [etap, turze, sekwencja, fazy, kolejność, inicjatywa, aktywacja, kto zaczyna]
    falseFriend: W starszych polskich grach wojennych tura to „etap”.
  counter:
    term: żeton
    definition: Element przedstawiający jednostkę; arkusz nie podaje jego wartości.
    aliases: [żetonie, znacznik, counter, parametry jednostek, statystyki]
    falseFriend: Angielskie „counter” to żeton, a nie licznik.
  artillery-range:
    term: zasięg artylerii
    definition: Jak daleko strzelają działa; arkusz tego nie omawia.
    aliases: [LOS, linia widzenia, widoczność, obserwator, odległość, donośność]
  digging:
    term: budowa okopów
    definition: Tworzenie lub rozbudowa okopów; arkusz tego nie omawia.
    aliases: [kopać, okopać się, okopywanie, zbudować okopy, naprawa okopów, saperzy]
  rally:
    term: reorganizacja
    definition: Usuwanie punktów dezorganizacji; arkusz tego nie omawia.
    aliases: [rally, zbieranie, przegrupowanie, zdjąć dezorganizację, usunąć dezorganizację]
  advance:
    term: pościg
    definition: Wejście na heks opuszczony przez obrońcę; arkusz tego nie omawia.
    aliases: [ruch po walce, zajęcie heksu, zająć, advance]
    falseFriend: Angielskie „advance” to pościg, a nie awans.
  weather:
    term: pogoda
    definition: Warunki takie jak deszcz, mgła czy śnieg; arkusz nie podaje dla nich zasad.
    aliases: [pogodzie, deszcz, śnieg, mgła, błoto, zima, noc]
    falseFriend: Hiszpańskie „clima” to w grach pogoda, a nie klimat.
  supply:
    term: zaopatrzenie
    definition: Dostawy dla jednostek; arkusz ich nie omawia.
    aliases: [linia zaopatrzenia, dostawy, logistyka, amunicja, odcięty, supply]
  stacking-limit:
    term: limit stosu
    definition: Ile jednostek może stać na jednym heksie; arkusz tego nie mówi.
    aliases: [stackowanie, limit koncentracji, ile żetonów na heksie, stacking, limit stacka]
  zone-of-control:
    term: strefa kontroli
    definition: Wpływ jednostki na sąsiednie heksy; arkusz tego nie omawia.
    aliases: [ZOC, SK, EZOC, strefie kontroli]
  movement-allowance:
    term: limit punktów ruchu
    definition: Jak daleko może ruszyć się jednostka; arkusz tego nie mówi.
    aliases: [punkty ruchu, PR, koszt ruchu, szybkość, drogi]
  victory:
    term: warunki zwycięstwa
    definition: Jak wygrać grę; arkusz tego nie mówi.
    aliases: [punkty zwycięstwa, PZ, VP, wygrana, punktacja, koniec gry]
  set-up:
    term: rozstawienie
    definition: Ustawienie jednostek przed grą; arkusz go nie omawia.
    aliases: [setup, przygotowanie gry, pozycje wyjściowe, scenariusz, posiłki, uzupełnienia]
  off-table-odds:
    term: stosunek sił spoza tabeli
    definition: Początkowy stosunek sił powyżej 5:1 lub poniżej 1:2, przed przesunięciami.
    aliases: [przesunięcia przed limitem, przedłużenie tabeli, dodatkowe kolumny]
  cover:
    term: osłona
    definition: Wieś lub las na heksie celu; przesuwa ogień o jedną kolumnę w lewo.
    aliases: [ostrzał lasu, ostrzał wsi, artyleria na las, artyleria na wieś]
  entrenched-target:
    term: cel w okopach
    definition: Okopany cel; każdy poziom okopów przesuwa ostrzał o jedną kolumnę w lewo.
    aliases: [artyleria na okopy, bombardowanie okopów]
