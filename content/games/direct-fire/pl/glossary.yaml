glossary:
  direct-fire:
    term: ostrzał bezpośredni
    definition: Strzał do wrogiej jednostki w zasięgu i na linii widzenia, rozstrzygany dwiema kostkami.
    aliases:
      [
        ogień na wprost,
        ogień bezpośredni,
        ostrzale,
        strzelanie,
        strzelać,
        strzelić,
        atak,
        walka,
        ranged fire,
      ]
  die-roll:
    term: rzut kostkami
    definition: Rzut dwiema kostkami sześciościennymi, czytanymi osobno dla trafienia i razem dla straty.
    aliases: [rzut kostką, 2k6, k6, 2d6, kości, rzucać, ile kostek]
  hex:
    term: heks
    definition: Sześciokątne pole mapy, a zarazem miara odległości.
    aliases: [hex, heksie, pole]
    falseFriend: Gracze mówią heks albo pole, nigdy sześciokąt.
  range:
    term: odległość
    definition: Liczba heksów do celu, z heksem celu, ale bez heksu strzelającego.
    aliases: [dystans, liczyć heksy, policzyć, mierzyć, sąsiedni heks, własny heks, range]
    falseFriend: Hiszpański arkusz nazywa słowem „alcance” zarówno odległość, jak i zasięg.
  maximum-range:
    term: zasięg
    definition: Największa odległość, na jaką jednostka może strzelać.
    aliases: [donośność, maksymalny zasięg, jak daleko, poza zasięgiem, Tygrys, Tiger]
  hit:
    term: trafienie
    definition: Strzał, w którym na obu kostkach wypada więcej, niż wynosi odległość; przygważdża cel w ruchu, ale nie zawsze zadaje stratę.
    aliases:
      [
        trafić,
        trafiam,
        trafiony,
        celny strzał,
        ile muszę wyrzucić,
        wymagany rzut,
        każda kostka,
        hit,
        próg trafienia,
      ]
  miss:
    term: pudło
    definition: Strzał, w którym wynik na co najmniej jednej kostce nie jest większy od odległości; nie ma skutków.
    aliases: [pudle, spudłować, chybić, chybienie, niecelny, miss]
  loss:
    term: strata
    definition: Skutek trafienia, w którym suma kostek to co najmniej obrona plus odległość.
    aliases: [straty, strat, obrażenia, uszkodzić, przebić, przebicie, penetracja, suma oczek, step]
  defence:
    term: obrona
    definition: Zielona liczba na żetonie, którą dodaje się do odległości, by sprawdzić, czy trafienie zadaje stratę.
    aliases:
      [siła obrony, współczynnik obrony, pancerz, opancerzenie, zielona liczba, zielona cyfra]
  counter:
    term: żeton
    definition: Element przedstawiający jednostkę, ze stroną pełnej siły i stroną osłabioną.
    aliases: [żetonie, pionek, counter]
    falseFriend: Angielskie „counter” to żeton, a nie licznik; marker to znacznik.
  anti-tank-gun:
    term: działo przeciwpancerne
    definition: Radzieckie działo z przykładu; w pełni sił ma obronę 5.
    aliases: [ppanc, działo ppanc, armata przeciwpancerna, działko, działo AT]
    falseFriend: Działko to broń małego kalibru; tutaj chodzi o działo.
  spent:
    term: osłabiony
    definition: Odwrócony na stronę uszkodzoną po jednej stracie.
    aliases:
      [
        osłabiona,
        osłabienie,
        wyczerpany,
        zużyty,
        odwrócić żeton,
        obrócić,
        zredukowany,
        uszkodzony,
        rewers,
        spent,
      ]
    falseFriend: Oznacza jednostkę uszkodzoną, a nie już aktywowaną. Polski termin to nasz wybór.
  eliminated:
    term: wyeliminowany
    definition: Zdjęty z mapy po stracie poniesionej w stanie osłabienia.
    aliases:
      [
        eliminacja,
        wyeliminować,
        zniszczyć,
        zniszczony,
        zniszczenie,
        zabić,
        ginie,
        druga strata,
        kill,
      ]
    falseFriend: W hiszpańskim arkuszu „retirar” to usunąć z gry, a nie wycofać.
  opportunity-fire:
    term: ogień okazyjny
    definition: Strzał do wrogiej jednostki w trakcie jej ruchu, podczas aktywacji przeciwnika.
    aliases:
      [
        op fire,
        opfire,
        ognia okazyjnego,
        ogniu okazyjnym,
        strzał okazyjny,
        ostrzał okazyjny,
        ogień reakcyjny,
        overwatch,
        przerwać ruch,
        tura przeciwnika,
      ]
    falseFriend: To nie to samo co ogień obronny we Froncie alpejskim.
  stack:
    term: stos
    definition: Kilka jednostek na jednym heksie; gdy idą razem, ogień okazyjny wybiera tylko jedną.
    aliases: [stosie, stack, stak, sterta, grupa, ruch razem, wybór celu]
  pinned:
    term: przygwożdżony
    definition: Zatrzymany trafieniem w trakcie ruchu; nadal może strzelać.
    aliases:
      [
        przygwożdżona,
        przygwożdżenie,
        przygwoździć,
        przygważdża,
        spinowany,
        pin,
        pinned,
        przyduszony,
        unieruchomiony,
        przypięty,
      ]
    falseFriend: Angielskie „pinned” to przygwożdżony, a nie przypięty.
  pin-removal:
    term: koniec przygwożdżenia
    definition: Zdjęcie wszystkich znaczników przygwożdżenia; według naszej interpretacji na początku następnej aktywacji.
    aliases: [zdjąć pin, usunąć znaczniki, odpinować, jak długo trwa przygwożdżenie, kiedy mija]
  return-fire:
    term: odpowiedź ogniem
    definition: Strzał we własnej aktywacji, dozwolony także jednostkom przygwożdżonym i osłabionym.
    aliases:
      [
        oddać strzał,
        czy przygwożdżony czołg może strzelać,
        spinowany strzela,
        osłabiony strzela,
        wyczerpany strzela,
      ]
  move-and-fire:
    term: ruch i strzał
    definition: Najpierw ruch, potem strzał; odwrotna kolejność jest niedozwolona.
    aliases: [ruch po strzale, strzał po ruchu, strzelić i odjechać, poruszyć się, ruszyć]
  activation:
    term: aktywacja
    definition: Czas, w którym jedna strona rusza się i strzela; to nie cała tura.
    aliases:
      [aktywować, strzały na aktywację, strzelić dwa razy, ile razy strzelać, szybkostrzelność, ROF]
  line-of-sight:
    term: linia widzenia
    definition: Widok od strzelającego do celu, którego nie zasłania teren.
    aliases: [LOS, linia wzroku, linia strzału, pole widzenia, widoczność, widzieć cel, przeszkoda]
  terrain:
    term: teren
    definition: To, co jest na heksie; arkusz nie podaje jego wpływu.
    aliases: [osłona, las, lesie, miasto, wzgórze, budynki]
  turn:
    term: tura
    definition: Jedna runda gry; arkusz nie podaje jej przebiegu.
    aliases: [etap, turze, sekwencja, fazy, kolejność, inicjatywa, kto zaczyna]
    falseFriend: W starszych polskich grach wojennych tura to „etap”.
  close-combat:
    term: walka w zwarciu
    definition: Starcie z bliska; arkusz nie podaje jego zasad.
    aliases: [walka wręcz, zwarcie, szturm, taranowanie, overrun]
  indirect-fire:
    term: ogień pośredni
    definition: Ogień do celu, którego strzelający nie widzi; arkusz go nie omawia.
    aliases: [moździerz, artyleria spoza mapy, dym, nalot]
  facing:
    term: kierunek ustawienia
    definition: Strona, w którą zwrócona jest jednostka; arkusz tego nie omawia.
    aliases: [flanka, pancerz boczny, od tyłu, sektor ostrzału, wieża, facing]
  recovery:
    term: odzyskanie sił
    definition: Powrót jednostki osłabionej do pełni sił; arkusz go nie omawia.
    aliases: [rally, naprawa, naprawić, odbudowa, reorganizacja]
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
  repeated-fire:
    term: wielokrotny ogień okazyjny
    definition: Jeden strzał okazyjny za każdy heks, na który wróg wchodzi w zasięgu i na linii widzenia.
    aliases:
      [
        op fire co heks,
        ile razy op fire,
        limit op fire,
        ponowny strzał do jadącego,
        ile razy strzelam do ruszającego się,
      ]
  stationary-target:
    term: cel nieruchomy
    definition: Jednostka, która w chwili trafienia się nie rusza, więc nie zostaje przygwożdżona.
    aliases:
      [stojąca jednostka przygwożdżona, ignorowanie pina, przygwożdżenie bez ruchu, stacjonarny]
