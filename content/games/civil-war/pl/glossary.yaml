glossary:
  turn:
    term: tura
    definition: Jedno przejście przez wszystkie pięć faz.
    aliases: [etap, runda, turze, ile tur, długość gry, ile trwa gra, turn]
  phase:
    term: faza
    definition: Jedna z pięciu części tury, zwykle podzielona na kroki.
    aliases:
      [
        fazie,
        krok,
        sekwencja gry,
        sekwencja tury,
        kolejność faz,
        przebieg tury,
        phase,
        sequence of play,
      ]
  simultaneous:
    term: równocześnie
    definition: Obaj gracze działają naraz.
    aliases: [jednocześnie, symultanicznie, w tym samym czasie, simultaneous]
  alternating:
    term: naprzemiennie
    definition: Gracze działają na zmianę; zaczyna ten, kto ma inicjatywę.
    aliases: [na przemian, na zmianę, alternating, IGOUGO]
  player-a:
    term: gracz A
    definition: Gracz, który w tej turze ma inicjatywę; drugi to gracz B.
    aliases: [pierwszy gracz, kto zaczyna, kto pierwszy, gracz z inicjatywą]
  command-dice:
    term: kostki dowodzenia
    definition: Kostki, które gracze odzyskują na początku każdej tury.
    aliases: [kości dowodzenia, kostek, przywrócenie kostek, odnowienie, command dice]
  battle-card:
    term: karta bitewna
    definition: Karta dobierana w fazie inicjatywy.
    aliases: [karty bitwy, ciągnięcie kart, dociąganie, dobieranie, talia, battle cards]
  initiative:
    term: inicjatywa
    definition: Prawo pierwszego ruchu, o które rzuca się co turę.
    aliases: [rzut na inicjatywę, kto ma inicjatywę, initiative]
  patrol:
    term: patrol
    definition: Znacznik, który porusza się w fazie patroli.
    aliases: [zwiadowcy, podjazd, pikieta, znacznik patrolu]
  general:
    term: generał
    definition: Dowódca, który porusza się w fazie dowodzenia albo ze swoim wojskiem.
    aliases: [dowódca, generałowie, oficer, sztab, leader, HQ]
  order-marker:
    term: znacznik rozkazu
    definition: Znacznik kładziony rewersem do góry przy dowódcy korpusu.
    aliases:
      [
        żeton rozkazu,
        zakryty rozkaz,
        ukryty rozkaz,
        wydawanie rozkazów,
        umieszczanie rozkazów,
        token,
        order marker,
      ]
    falseFriend: Angielskie „counter” to żeton, a nie „licznik”.
  corps:
    term: korpus
    definition: Formacja, która dostaje rozkaz i jest aktywowana w całości.
    aliases: [korpusie, pętla aktywacji, schemat, corps]
    falseFriend: Włoskie „armata” to armia, ale hiszpańskie „armada” to flota.
  activation:
    term: aktywacja
    definition: 'Kolej jednego korpusu: odsłonięcie, test i wykonanie rozkazu.'
    aliases: [aktywować, odkrycie rozkazu, odkryć znacznik, activation]
  order-test:
    term: test rozkazu
    definition: Test wykonywany po odsłonięciu rozkazu korpusu.
    aliases: [zdać rozkaz, testowanie rozkazu, teście, oblać, test dowodzenia, order test]
    falseFriend: '„Zdać rozkaz” znaczy tu zdać test, a nie przekazać rozkaz.'
  cannonade:
    term: kanonada
    definition: Ogień artylerii aktywnego gracza.
    aliases: [kanonadzie, artyleria, armaty, działa, ostrzał artyleryjski, bombardowanie, cannonade]
    falseFriend: Włoskie „cannonata” to pojedynczy strzał z działa.
  counter-battery:
    term: ogień kontrbateryjny
    definition: Odpowiedź artylerii przeciwnika na kanonadę.
    aliases: [ognia kontrbateryjnego, kontrbateria, przeciwbateryjny, counter-battery]
  attack:
    term: atak
    definition: Działanie deklarowane dla jednostek aktywnego korpusu, po kanonadzie.
    aliases: [deklaracja ataku, szarża, szturm, natarcie, attack]
  reaction:
    term: reakcja
    definition: Odpowiedź zaatakowanego korpusu, który dostaje w tym celu rozkaz.
    aliases: [reagować, zareagować, rozkaz w reakcji, test reakcji, reaction]
  remaining-moves:
    term: pozostałe ruchy
    definition: Ruch aktywnego korpusu po ewentualnych atakach.
    aliases: [marsz, manewr, ruch jednostek, bez ataku, move]
  keep-initiative:
    term: utrzymanie inicjatywy
    definition: Rzut gracza A, raz na turę, o aktywację drugiego korpusu z rzędu.
    aliases:
      [
        utrzymać,
        zachować inicjatywę,
        zatrzymać inicjatywę,
        podwójna aktywacja,
        dwa razy z rzędu,
        ile razy,
        keep the initiative,
      ]
  active-player:
    term: aktywny gracz
    definition: Gracz, którego korpus właśnie działa.
    aliases: [gracz B, drugi gracz, oczekujący rozkaz, active player]
  reorganisation:
    term: reorganizacja
    definition: Ostatnia faza tury.
    aliases: [koniec tury, faza końcowa, porządki, reorganisation]
  pinned:
    term: przygwożdżenie
    definition: Stan, który można zdjąć w fazie reorganizacji; arkusz nie mówi, czy dzieje się to automatycznie.
    aliases: [przygwożdżony, likwidowanie przygwożdżenia, przyduszenie, przyciśnięty, pin, pinned]
  rally:
    term: zbieranie rozbitych jednostek
    definition: Przywracanie rozbitych jednostek do porządku.
    aliases: [zebrać, rozbity, ucieczka, uciekające, przegrupowanie, rally, rout]
    falseFriend: '„Rozbity” znaczy tu zmuszony do ucieczki, a nie zniszczony.'
  cohesion:
    term: zwartość
    definition: Porządek w szeregach oddziału, odzyskiwany w fazie reorganizacji.
    aliases: [spójność, spoistość, kohezja, dezorganizacja, zawartość, cohesion]
    falseFriend: Nie „zawartość”, którą podpowiada autokorekta.
  division:
    term: dywizja
    definition: Formacja, której wytrzymałość testuje się co turę.
    aliases: [dywizje, division]
    falseFriend: Dywizja to nie dywizjon.
  endurance:
    term: wytrzymałość
    definition: Cecha dywizji testowana w fazie reorganizacji.
    aliases: [testowanie wytrzymałości, załamanie dywizji, wyczerpanie, break test]
  army-morale:
    term: morale armii
    definition: To, co sprawdza się dla każdej armii pod koniec tury.
    aliases: [test morale, sprawdzanie morale, duch bojowy, army morale]
  die-roll:
    term: rzut kostką
    definition: Arkusz nie wyjaśnia, jak odczytywać którykolwiek rzut.
    aliases: [k6, k10, modyfikator, próg, DRM]
  combat:
    term: walka
    definition: Starcie po ataku; arkusz nie mówi, jak je rozstrzygać.
    aliases: [walce, wręcz, strzelanie, ostrzał, straty, tabela walki, CRT, melee]
  movement-distance:
    term: zasięg ruchu
    definition: Odległość, jaką pokonuje jednostka; arkusz tego nie opisuje.
    aliases: [szybkość, punkty ruchu, cale, centymetry, szyk, formacja]
  order-types:
    term: rodzaje rozkazów
    definition: To, co można nakazać korpusowi; arkusz tego nie opisuje.
    aliases: [typy rozkazów, lista rozkazów, jakie rozkazy]
  terrain:
    term: teren
    definition: Ukształtowanie pola bitwy; arkusz tego nie opisuje.
    aliases: [osłona, las, wzgórze, rzeka, widoczność, deszcz, LOS]
  supply:
    term: zaopatrzenie
    definition: Dostawy dla wojska; arkusz tego nie opisuje.
    aliases: [logistyka, tabory, amunicja, supply]
  set-up:
    term: rozstawienie
    definition: Ustawienie armii przed grą; arkusz tego nie opisuje.
    aliases: [wystawienie, przygotowanie gry, scenariusz, rozpiska, setup]
  victory:
    term: zwycięstwo
    definition: Wygranie gry; arkusz tego nie opisuje.
    aliases: [wygrana, kto wygrywa, punkty zwycięstwa, PZ, VP]
  failed-order:
    term: niezdany rozkaz
    definition: Rozkaz, który nie przeszedł testu; według naszej interpretacji korpus liczy się jako aktywowany.
    aliases: [nie zdać rozkazu, oblany test rozkazu, nieudana aktywacja, korpus nie słucha]
  hand:
    term: karty na ręce
    definition: Karty bitewne, które ma gracz; arkusz nie podaje ich limitu ani zasad zagrywania.
    aliases: [ile kart, zagrać kartę, odrzucanie kart]
  scouting:
    term: zwiad
    definition: Wykrywanie wroga przez patrole; arkusz tego nie omawia.
    aliases: [rozpoznanie, wykryć, do czego służą patrole]
