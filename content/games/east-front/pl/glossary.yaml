glossary:
  hex:
    term: heks
    definition: Jedno pole mapy; w heksach liczy się wycofanie i pościg.
    aliases: [hex, heksy, heksie, hexy, pole mapy, sześciokąt]
  counter:
    term: żeton
    definition: Element gry, który przedstawia jednostkę lub bombowiec.
    aliases: [counter, znacznik, pionek, żetonie]
    falseFriend: Angielskie „counter” to żeton, a nie „licznik”.
  turn:
    term: tura
    definition: Jedna runda gry, złożona z dwóch impulsów.
    aliases: [etap, runda, turze, turn]
  impulse:
    term: impuls
    definition: Jedna z dwóch części tury, z własną pogodą.
    aliases: [impulsie, impulse, ile impulsów]
  chart:
    term: tabela
    definition: Zestawienie, z którego odczytuje się wynik lub wartość.
    aliases: [tabelka, chart, arkusz pomocy, karta pomocy, źródło, Russia Besieged]
    falseFriend: „Carta” w hiszpańskim arkuszu to tabela, a nie karta do gry.
  combat-table:
    term: tabela wyników walki
    definition: Tabela, która podaje wynik na podstawie stosunku sił i rzutu.
    aliases: [CRT, tabela rezultatów walki, tabela walki, rozstrzyganie walki, rozstrzygnąć atak]
  odds:
    term: stosunek sił
    definition: Siła ataku do siły obrony, zaokrąglona w dół do kolumny tabeli.
    aliases:
      [
        odds,
        ratio,
        stosunku,
        stosunki,
        proporcja,
        przewaga,
        zaokrąglanie,
        zaokrąglać,
        zaokrąglić,
        ułamki,
        która kolumna,
      ]
    falseFriend: Angielskie „odds” to tutaj stosunek sił, a nie szanse.
  strength:
    term: siła
    definition: Wartość ataku lub obrony, z której oblicza się stosunek sił.
    aliases: [sile, współczynnik walki, siła bojowa, punkty siły, PS]
  die-roll:
    term: rzut kostką
    definition: Jeden rzut kostką dziesięciościenną; według naszej interpretacji 0 oznacza 10.
    aliases:
      [
        k10,
        d10,
        1k10,
        kostka,
        kość,
        kostce,
        kostek,
        rzucić,
        rzucam,
        rzucie,
        zero,
        jaka kostka,
        die roll,
      ]
    falseFriend: Hiszpańskie „tirada” to rzut, a „tiro” zwykle strzał; włoskie „tiro” znaczy jedno i drugie.
  column-shift:
    term: przesunięcie kolumny
    definition: Przejście do innej kolumny; w prawo sprzyja atakującemu.
    aliases: [shift, shifty, column shift, przesunąć, przesuwa, przesunięć, kolumna w prawo]
    falseFriend: Przesunięcie zmienia kolumnę, a modyfikator rzutu wiersz.
  modifier:
    term: modyfikator rzutu
    definition: Liczba dodawana do rzutu lub od niego odejmowana.
    aliases: [DRM, modyfikatory, modyfikacja, mody, premia, bonus, kara, plusy, minusy]
  air-support:
    term: wsparcie lotnicze
    definition: Bombowce, które przesuwają kolumnę w prawo.
    aliases: [lotnictwo, samolot, samoloty, nalot, wsparcie z powietrza, Luftwaffe, air support]
  stuka:
    term: stukas
    definition: Niemiecki bombowiec; daje jedną kolumnę w prawo.
    aliases: [Stuka, sztukas, sztukasy, stukasy, Ju 87, bombowiec nurkujący]
  shturmovik:
    term: szturmowik
    definition: Radziecki bombowiec; daje dwie kolumny w prawo.
    aliases: [Shturmovik, Sturmovik, szturmowiki, szturmowiec, Ił-2, samolot radziecki]
    falseFriend: Szturmowik to samolot; nie ma związku ze szturmem z Frontu alpejskiego.
  terrain:
    term: teren
    definition: Rodzaj heksu obrońcy; może odejmować 1 od rzutu.
    aliases: [terenie, wpływ terenu, TEC, osłona, teren czysty, teren otwarty, równina]
  major-city:
    term: duże miasto
    definition: Odejmuje 1 od rzutu w ataku na ten heks.
    aliases: [miasto, mieście, miasta, główne miasto, wielkie miasto, major city]
  forest:
    term: las
    definition: Teren, który odejmuje 1 od rzutu w ataku na ten heks.
    aliases: [lesie, lasu, lasy, leśny, puszcza, forest]
  swamp:
    term: bagno
    definition: Teren, który odejmuje 1 od rzutu w ataku na ten heks.
    aliases: [bagna, bagnie, bagien, mokradła, moczary, swamp]
    falseFriend: Włoskie „bagno” to łazienka; bagno to po włosku „palude”, a po hiszpańsku „pantano”.
  mountain:
    term: góry
    definition: Teren, który odejmuje 1 od rzutu i w którym liczą się wojska górskie.
    aliases: [górach, gór, teren górzysty, heks górski]
  river:
    term: rzeka
    definition: Odejmuje 1 od rzutu, gdy wszystkie jednostki atakują z drugiego brzegu.
    aliases: [rzekę, rzece, za rzeką, zza rzeki, przeprawa, forsowanie, river]
  field-marshal:
    term: marszałek
    definition: Dowódca, który daje +1 do rzutu w ataku i −1 w obronie.
    aliases:
      [
        marszałka,
        marszałkiem,
        feldmarszałek,
        marszałek polny,
        dowódca,
        generał,
        lider,
        field marshal,
      ]
  armour:
    term: jednostki pancerne
    definition: Dodają 1 przeciw samej piechocie. Blitzkrieg wykonują jednostki typu pancernego, których arkusz nie wylicza.
    aliases: [czołg, czołgi, pancerne, pancerka, broń pancerna, panzery, armor]
    falseFriend: Angielskie „armour” to tutaj jednostki pancerne, a nie „zbroja”.
  infantry:
    term: piechota
    definition: Wojska piesze; gdy stoją na heksie same, jednostki pancerne atakują z +1.
    aliases: [piechocie, piechotę, sama piechota]
  mountain-troops:
    term: wojska górskie
    definition: Jednostki, które dają +1 w ataku na heks górski i −1 w jego obronie.
    aliases: [jednostki górskie, piechota górska, strzelcy górscy, górale]
  result:
    term: wynik walki
    definition: Kod w polu tabeli, który mówi, kto ponosi straty lub się wycofuje.
    aliases: [rezultat, kody, legenda, skróty, oznaczenia, litery]
  step:
    term: poziom siły
    definition: Miara, w której liczy się straty jednostki.
    aliases:
      [
        step,
        stepy,
        step loss,
        straty,
        strata,
        traci,
        stracić,
        redukcja,
        odwrócić żeton,
        krok,
        obrażenia,
      ]
    falseFriend: To nie „krok” fazy. D1 oznacza tu stratę i wycofanie, a we Froncie alpejskim punkt dezorganizacji.
  retreat:
    term: wycofanie
    definition: Cofnięcie się o 1 lub 2 heksy, wymuszone wynikiem walki.
    aliases: [odwrót, odwrotu, odwrocie, wycofać, wycofuje, cofnąć, cofa, ucieczka, retreat]
    falseFriend: W hiszpańskim arkuszu „retirar” znaczy też usunąć z gry.
  exchange:
    term: wymiana
    definition: Wynik, w którym obie strony tracą poziomy siły, a ocalali obrońcy się wycofują.
    aliases: [exchange, EX, wymianie, obustronne straty, obie strony tracą]
    falseFriend: X2 to po dwa poziomy siły, a nie „razy dwa”.
  battle-rages:
    term: walka trwa
    definition: 'Wynik BR: każda strona traci 1 poziom siły i nikt się nie wycofuje.'
    aliases:
      [
        battle rages,
        związane walką,
        związanie,
        remis,
        nierozstrzygnięta,
        pat,
        kontakt,
        bitwa trwa,
        engaged,
      ]
    falseFriend: W innych grach BR to przełamanie (breakthrough); tutaj nie.
  elimination:
    term: eliminacja
    definition: Utrata wszystkich jednostek jednej strony w walce.
    aliases:
      [
        wyeliminowany,
        wyeliminowane,
        zniszczony,
        zniszczenie,
        ginie,
        eliminacja atakującego,
        eliminacja obrońcy,
      ]
  surrounded:
    term: okrążony
    definition: O jednostce, która przy wyniku z gwiazdką kapituluje na stałe.
    aliases:
      [
        okrążenie,
        okrążone,
        otoczony,
        otoczone,
        kocioł,
        w kotle,
        kotła,
        odcięty,
        gwiazdka,
        gwiazdce,
        surrounded,
      ]
    falseFriend: Hiszpańskie „cercado” to okrążony, ale włoskie „cercato” to szukany.
  surrender:
    term: kapitulacja
    definition: Los jednostek, które atakują poniżej 1:5 albo są okrążone przy wyniku z gwiazdką; okrążone wypadają z gry na stałe.
    aliases:
      [
        poddanie się,
        poddać się,
        poddaje,
        poddają,
        kapituluje,
        niewola,
        minimalny stosunek sił,
        mniej niż 1:5,
        '1:6',
        surrender,
        '1:7',
        '1:8',
        '1:10',
      ]
  maximum-odds:
    term: maksymalny stosunek sił
    definition: Kolumna 7:1, której używamy też przy każdej większej przewadze.
    aliases:
      [
        więcej niż 7:1,
        '8:1',
        '9:1',
        '10:1',
        overrun,
        automatyczne zwycięstwo,
        poza tabelą,
        '11:1',
        '12:1',
        '15:1',
        '20:1',
      ]
  blitzkrieg:
    term: atak Blitzkrieg
    definition: Atak samych jednostek typu pancernego, z własną tabelą i w określonym okresie.
    aliases:
      [
        blitz,
        blitzkriegu,
        wojna błyskawiczna,
        atak błyskawiczny,
        tylko pancerne,
        atak czołgów,
        daty blitzkriegu,
      ]
  advance:
    term: pościg
    definition: Ruch atakującego o 1–3 heksy po niektórych wynikach Blitzkriegu.
    aliases:
      [
        ruch po walce,
        natarcie po walce,
        posunąć się,
        naprzód,
        zajęcie heksu,
        przełamanie,
        awans,
        Aván,
        advance,
      ]
    falseFriend: Hiszpańskie „avance” (w arkuszu „Aván”) to pościg, a nie „awans”.
  movement-allowance:
    term: limit punktów ruchu
    definition: Określa, jak daleko jednostka może się ruszyć w impulsie.
    aliases:
      [
        punkty ruchu,
        PR,
        MP,
        MA,
        zasięg ruchu,
        współczynnik ruchu,
        ile ruchu,
        poruszanie,
        ruszyć,
        pierwszy impuls,
      ]
    falseFriend: „Concesión” w hiszpańskim arkuszu to ten limit, a nie koncesja.
  second-impulse:
    term: drugi impuls
    definition: Druga część tury, ze stałymi limitami punktów ruchu od 0 do 4.
    aliases: [drugim impulsie, drugi ruch, Finowie, fińskie, sojusznicy Osi, ruch Rosjan]
  weather:
    term: pogoda
    definition: Warunki w każdym impulsie; rzuca na nie gracz niemiecki na początku tury.
    aliases:
      [
        pogodzie,
        pogodę,
        rzut na pogodę,
        tabela pogody,
        warunki atmosferyczne,
        kto rzuca na pogodę,
        klimat,
        weather,
      ]
    falseFriend: Hiszpańskie „clima” to tutaj pogoda, a nie „klimat”.
  clear-weather:
    term: dobra pogoda
    definition: Pogoda, która pozwala na pełny ruch w impulsie 1.
    aliases: [ładna pogoda, pogodnie, sucho, słonecznie, bezchmurnie, clear]
  light-mud:
    term: lekkie błoto
    definition: Pogoda, która ogranicza ruch do 4 w impulsie 1.
    aliases: [lekkim błocie, częściowe błoto, małe błoto, odwilż, barro parcial, light mud]
  mud:
    term: błoto
    definition: Pogoda, która ogranicza ruch do 2 w impulsie 1.
    aliases: [błocie, roztopy, rasputica, deszcz, mud]
  snow:
    term: śnieg
    definition: Pogoda, która zmniejsza ruch w impulsie 1 o połowę, z zaokrągleniem w górę.
    aliases: [śniegu, zima, zimą, zimie, połowa ruchu, snow]
  bomber:
    term: bombowiec
    definition: Żeton stukasa lub szturmowika; miesiące, rok i pogoda określają, ile ich poleci.
    aliases:
      [bombowce, bombowców, dostępność bombowców, ile samolotów, loty, misje, latać, lecieć, bomber]
    falseFriend: „Bombardeos” w hiszpańskim arkuszu to te samoloty, a nie ostrzał artyleryjski.
  box:
    term: pole
    definition: Jedna z dwóch liczb pod daną pogodą w tabeli bombowców, po jednej na impuls.
    aliases: [rubryka, kratka, pierwsze pole, drugie pole, limit bombowców]
  may-dec:
    term: tabela od maja do grudnia
    definition: Tabela bombowców, w której turę ogranicza pole 1.
    aliases:
      [
        maj,
        czerwiec,
        czerwcu,
        lipiec,
        lipcu,
        sierpień,
        sierpniu,
        wrzesień,
        wrześniu,
        październik,
        listopad,
        grudzień,
        grudniu,
        lato,
        latem,
        jesień,
      ]
  jan-apr:
    term: tabela od stycznia do kwietnia
    definition: Tabela bombowców, w której turę ogranicza pole 2.
    aliases: [styczeń, styczniu, luty, lutym, marzec, marcu, kwiecień, kwietniu, wiosna]
  unused-bombers:
    term: niewykorzystane bombowce
    definition: Te, które nie poleciały w żadnym impulsie; nie walczą, ale organizują się normalnie.
    aliases: [nieużyte samoloty, przepadają, zachować bombowce, organizowanie]
  supply:
    term: zaopatrzenie
    definition: Arkusz go nie opisuje; zajrzyj do instrukcji gry.
    aliases:
      [brak zaopatrzenia, linia zaopatrzenia, niezaopatrzony, logistyka, izolacja, supply, OOS]
  stacking:
    term: limit stosu
    definition: Ile jednostek może stać na heksie; arkusz tego nie opisuje.
    aliases: [stos, stosie, stack, stacking, stackowanie, koncentracja, ile jednostek na heksie]
  zone-of-control:
    term: strefa kontroli
    definition: Arkusz jej nie opisuje; zajrzyj do instrukcji gry.
    aliases: [ZOC, EZOC, SK, strefie kontroli]
  forced-attack:
    term: obowiązkowy atak
    definition: Atak, który trzeba wykonać; arkusz nie mówi kiedy.
    aliases: [przymusowy atak, muszę atakować, obowiązek ataku, atak wiążący]
  loss-allocation:
    term: przydział strat
    definition: Wybór jednostek tracących poziomy siły; arkusz go nie opisuje.
    aliases: [kto wybiera straty, rozdzielanie strat, podział strat]
  retreat-path:
    term: droga wycofania
    definition: Heksy, przez które wycofuje się jednostka; arkusz tego nie opisuje.
    aliases: [nie może się wycofać, zablokowany odwrót, droga odwrotu, kierunek wycofania]
  movement-cost:
    term: koszt ruchu
    definition: Koszt wejścia na heks; arkusz go nie podaje i nie opisuje ruchu koleją ani morzem.
    aliases: [koszt terenu, kosztuje, kolej, pociąg, drogi, morze, ruch strategiczny]
  reinforcements:
    term: posiłki
    definition: Nowe lub odbudowane jednostki; arkusz ich nie opisuje.
    aliases: [uzupełnienia, odbudowa, odtwarzanie jednostek, nowe jednostki, produkcja]
  sequence-of-play:
    term: przebieg tury
    definition: Kolejność faz; arkusz nie podaje jej w całości.
    aliases: [kolejność tury, sekwencja gry, fazy, kto zaczyna, SOP]
  set-up:
    term: rozstawienie
    definition: Ustawienie jednostek przed grą; arkusz go nie opisuje.
    aliases: [setup, przygotowanie gry, rozmieszczenie, scenariusz, pozycje początkowe]
  victory:
    term: warunki zwycięstwa
    definition: Jak wygrać grę; arkusz tego nie opisuje.
    aliases: [wygrać, wygrywa, wygrana, zwycięzca, punkty zwycięstwa, PZ, VP, koniec gry]
  modified-roll:
    term: rzut zmodyfikowany
    definition: Wynik na kostce z modyfikatorami, który wskazuje wiersz; poniżej −1 i powyżej 11 według naszej interpretacji obowiązuje skrajny wiersz.
    aliases: [rzut po modyfikatorach, wynik 12, wynik 13, ujemny rzut, ostatni wiersz, który wiersz]
