title: Front wschodni
summary: Niemcy przeciw Związkowi Radzieckiemu, 1941–1945. Walka, Blitzkrieg, ruch i bombowce.
sides: { attacker: Atakujący, defender: Obrońca }

inputs:
  side: { label: Kto atakuje, options: { german: Niemcy, soviet: Sowieci } }
  date: { label: Data }
  impulse: { label: Impuls, options: { '1': '1.', '2': '2.' } }
  attack: { label: Atak }
  defence: { label: Obrona }
  terrain:
    label: Teren
    options: { clear: Czysty, city: Duże miasto, forest: Las, swamp: Bagno, mountain: Góry }
  air: { label: Stukasy lub szturmowiki }
  armourOnly: { label: Tylko jednostki typu pancernego }
  armourVsInfantry: { label: Pancerne przeciw samej piechocie }
  attackerMarshal: { label: Marszałek w ataku }
  attackerMountain: { label: Wojska górskie w ataku }
  river: { label: Cały atak przez rzekę }
  defenderMarshal: { label: Marszałek w obronie }
  defenderMountain: { label: Wojska górskie w obronie }
  surrounded: { label: Przegrany w okrążeniu }
  offTable:
    label: Stosunek sił poniżej 1:5
    hint: Gdy liczysz dalej, bombowce mogą uratować atak 1:6 lub słabszy. W przeciwnym razie kapitulacja następuje mimo przesunięć.
    options: { extend: Licz dalej, stop: Zatrzymaj na skraju }
  blitzModifiers:
    label: Modyfikatory w Blitzkriegu
    hint: Arkusz nie mówi, czy obowiązują. Jeśli ich używasz, wynik rzutu pozostaje w zakresie od 1 do 10.

modifiers:
  stuka: { label: Stukas, rule: Każdy stukas w ataku niemieckim }
  shturmovik: { label: Szturmowik, rule: Każdy szturmowik w ataku radzieckim }
  attacker-marshal: { label: Marszałek w ataku, rule: Atakujący wystawił marszałka }
  armour: { label: Jednostki pancerne, rule: Jednostki pancerne atakują heks z samą piechotą }
  attacker-mountain: { label: Górskie w ataku, rule: Wojska górskie atakują heks górski }
  defender-marshal: { label: Marszałek w obronie, rule: Obrońca wystawił marszałka }
  defender-mountain: { label: Górskie w obronie, rule: Wojska górskie bronią heksu górskiego }
  river: { label: Rzeka, rule: Wszystkie jednostki atakują przez rzekę }
  city: { label: Duże miasto, rule: Obrońca jest w dużym mieście }
  forest: { label: Las, rule: Obrońca jest w lesie }
  swamp: { label: Bagno, rule: Obrońca jest na bagnie }
  mountain: { label: Góry, rule: Obrońca jest w górach }

legend:
  AE*: Wszystkie atakujące jednostki zostają wyeliminowane. Okrążone od razu kapitulują i nie wracają już do gry.
  AE: Wszystkie atakujące jednostki zostają wyeliminowane.
  'A#': 'Atakujący traci tyle poziomów siły, ile wskazuje #. Ocalałe jednostki muszą wycofać się o 2 heksy.'
  AR: Wszystkie atakujące jednostki wycofują się o 1 lub 2 heksy.
  BR: Walka trwa. Każda strona traci 1 poziom siły i nikt się nie wycofuje. W impulsie 1 jednostki pozostają związane walką na impuls 2.
  'X#': 'Wymiana. Każda strona traci tyle poziomów siły, ile wskazuje #. Ocalałe jednostki obrońcy wycofują się o 1 lub 2 heksy.'
  DR: Wszystkie jednostki obrońcy wycofują się o 2 heksy.
  'D#': 'Obrońca traci tyle poziomów siły, ile wskazuje #. Ocalałe jednostki muszą wycofać się o 2 heksy.'
  DE: Wszystkie jednostki obrońcy zostają wyeliminowane.
  DE*: Wszystkie jednostki obrońcy zostają wyeliminowane. Okrążone od razu kapitulują i nie wracają już do gry.
  '+#': 'Po rozpatrzeniu wyniku sprzed plusa atakujący wykonuje pościg o tyle heksów, ile wskazuje #. D1+2 to więc D1, a potem pościg o dwa heksy.'
  surrender: Jednostki zmuszone do ataku przy stosunku sił poniżej 1:5 kapitulują bez rzutu.
names: { surrender: Kapitulacja }

orders:
  eliminated: Wszystkie jednostki zostają wyeliminowane.
  surrounded-surrender: Okrążone jednostki kapitulują i na stałe wypadają z gry.
  check-surrounded: Jeśli któreś były okrążone, kapitulują i na stałe wypadają z gry.
  lose-steps_one: Traci {{count}} poziom siły.
  lose-steps_few: Traci {{count}} poziomy siły.
  lose-steps_many: Traci {{count}} poziomów siły.
  lose-steps_other: Traci {{count}} poziomu siły.
  survivors-retreat-two: Ocalałe jednostki muszą wycofać się o 2 heksy.
  survivors-retreat-one-or-two: Ocalałe jednostki wycofują się o 1 lub 2 heksy.
  retreat-one-or-two: Wszystkie jednostki wycofują się o 1 lub 2 heksy.
  retreat-two: Wszystkie jednostki wycofują się o 2 heksy.
  lose-one-and-stay: Traci 1 poziom siły i się nie wycofuje.
  locked: Jednostki pozostają związane walką na impuls 2.
  advance_one: Następnie wykonuje pościg o {{count}} heks.
  advance_few: Następnie wykonuje pościg o {{count}} heksy.
  advance_many: Następnie wykonuje pościg o {{count}} heksów.
  advance_other: Następnie wykonuje pościg o {{count}} heksu.
  surrender: Wszystkie atakujące jednostki kapitulują bez rzutu.

meanings:
  lose-steps: Traci część siły
  lose-one-and-stay: Traci część siły
  eliminated: Zostaje wyeliminowany
  survivors-retreat-two: Wycofuje się
  survivors-retreat-one-or-two: Wycofuje się
  retreat-one-or-two: Wycofuje się
  retreat-two: Wycofuje się
  advance: Posuwa się naprzód
  surrender: Kapituluje

short:
  eliminated: Eliminacja.
  surrounded-surrender: Okrążeni kapitulują na stałe.
  check-surrounded: Ewentualni okrążeni kapitulują na stałe.
  survivors-retreat-two: Odwrót o 2 heksy.
  survivors-retreat-one-or-two: Odwrót o 1–2 heksy.
  retreat-one-or-two: Odwrót o 1–2 heksy.
  retreat-two: Odwrót o 2 heksy.
  lose-one-and-stay: Traci 1 poziom, zostaje.
  locked: Związani walką na impuls 2.

requires:
  armour-only: Atak Blitzkrieg mogą wykonać tylko jednostki typu pancernego.
  german-dates: Niemcy mogą wykonywać ataki Blitzkrieg tylko od 1941 do sierpnia 1943 roku.
  soviet-dates: Sowieci mogą wykonywać ataki Blitzkrieg tylko od marca 1944 do czerwca 1945 roku.

notes:
  row-0-at-6-to-1:
    title: D1 w wierszu 0 przy 6:1 może być błędem w druku
    text: Arkusz podaje D1 i my także. Nigdzie indziej w tej tabeli D1 nie następuje po X2, więc bardziej prawdopodobne jest X2 lub D2. Sprawdź we własnej tabeli.
  d10:
    title: Rzuca się k10, a ścianka z zerem oznacza 10
    text: Arkusz wymienia k10 tylko przy pogodzie i nie wspomina o zerze. Wiersze tabeli Blitzkriegu biegną od 1 do 10, więc w obu tabelach używamy tej kostki, a 0 czytamy jako 10. Do wiersza 0 tabeli walki prowadzą tylko modyfikatory.
  off-table:
    title: Poniżej 1:5 liczymy kolumny dalej, a dopiero potem przesuwamy
    text: Arkusz nie mówi, czy bombowce mogą uratować atak słabszy niż 1:5. Liczymy dalej (1:6, 1:7…), przesuwamy i dopiero wtedy sprawdzamy kapitulację, więc 1:6 ze stukasem daje 1:5. Przy opcji „Zatrzymaj na skraju” kapitulacja następuje bez względu na przesunięcia.
  above-7-to-1:
    title: Powyżej 7:1 używa się kolumny 7:1
    text: Obie tabele kończą się na 7:1, a arkusz milczy o większej przewadze. Używamy ostatniej kolumny i nadal trzeba rzucić kostką.
  end-rows:
    title: Rzut poniżej −1 lub powyżej 11 odczytuje się w skrajnym wierszu
    text: Modyfikatory mogą wyprowadzić rzut poza tabelę walki, a arkusz nie mówi, co wtedy. Używamy najbliższego wiersza.
  air-adds-up:
    title: Przesunięcia za kilka bombowców się sumują
    text: Arkusz podaje przesunięcie za jeden żeton i nie określa limitu na atak. Sumujemy je, więc dwa stukasy to dwie kolumny.
  one-terrain:
    title: Na heksie liczy się tylko jeden teren
    text: Arkusz wymienia duże miasto, las, bagno i góry, ale nie mówi, czy się łączą. Liczymy tylko jeden z nich. Rzekę liczy się osobno.
  mountain-troops-add:
    title: Modyfikatory wojsk górskich i terenu się sumują
    text: Arkusz podaje wojska i teren w osobnych wierszach, więc stosujemy oba. Wojska górskie broniące się w górach dają łącznie −2.
  blitz-air:
    title: Bombowce przesuwają kolumnę także w Blitzkriegu
    text: Arkusz nie ogranicza tych przesunięć do jednej tabeli. Liczymy je po kolumnach tabeli walki (1:2, 1:1, 2:1, 3:1), więc 2:1 ze stukasem daje 3:1.
  blitz-modifiers:
    title: W Blitzkriegu domyślnie nie stosuje się modyfikatorów rzutu
    text: Jego tabela obejmuje tylko wyniki od 1 do 10, a tabela walki ma dodatkowe wiersze na rzuty zmodyfikowane. Opcja „Modyfikatory w Blitzkriegu” pozwala je stosować, przy czym rzut pozostaje w zakresie od 1 do 10.
  slower-units:
    title: Błoto nigdy nie zwiększa limitu punktów ruchu
    text: W impulsie 1 tabela daje wszystkim jednostkom 4 w lekkim błocie i 2 w błocie. Traktujemy to jako górną granicę, więc wolniejsza jednostka zachowuje własny limit.
  clear-weather-row:
    title: Wiersz dobrej pogody cofnęliśmy o jedną kolumnę
    text: Na skanie tabeli ruchu ten wiersz jest przesunięty o kolumnę w prawo. Wyrównujemy go z trzema pozostałymi, nie zmieniając żadnej liczby.
  impulse-2-labels:
    title: Narodowości w kolumnach impulsu 2 to nasza interpretacja
    text: Na osiem kolumn zachowało się siedem podpisów. Czytamy je jako Niemcy, Niemcy, Oś, Finowie, Sowieci, Sowieci, Oś, Sowieci.
  bomber-pairs:
    title: Dwie pierwsze liczby w wierszu bombowców dotyczą pierwszej pogody
    text: Każdy nagłówek pogody obejmował dwa pola. Przykłady z arkusza potwierdzają to dla niemieckich 9/4 z 1941 i 3/4 z 1942 roku, a pozostałe wiersze czytamy tak samo.
  bomber-turn-cap:
    title: Od maja do grudnia limit na turę podaje pole 1
    text: Jedno zdanie arkusza wskazuje drugą kolumnę, ale przykład i podsumowanie używają pierwszego pola. Przyjmujemy więc pole 1.
  strength-changes:
    title: Arkusz nie mówi, co zmienia siłę jednostki
    text: Ustal ostateczną siłę ataku i obrony według instrukcji gry i wpisz te wartości.
  armour-types:
    title: Arkusz nie wylicza jednostek typu pancernego
    text: Pozwala na Blitzkrieg jednostkom typu pancernego, ale nie mówi, które to typy. Zajrzyj do instrukcji gry.
  impulse-2-types:
    title: Typy jednostek dla impulsu 2 nie zachowały się
    text: Skan nie pokazuje, jakiego typu jednostek dotyczy każda kolumna, więc niczego z tej tabeli nie obliczamy. Sprawdź we własnej tabeli.
  impulse-2-snow:
    title: Jedna wartość dla śniegu w impulsie 2 nie zachowała się
    text: Piąte z ośmiu pól w wierszu śniegu jest na skanie puste. Odczytaj je z własnej tabeli.
  bomber-boxes:
    title: Liczby bombowców dla innej pogody nie zachowały się
    text: Na skanie brakuje około połowy pól, więc da się przypisać tylko pierwszą parę w każdym wierszu. Przy innej pogodzie odczytaj oba pola z własnej tabeli.
  weather-chart:
    title: Brakuje tabeli pogody
    text: Arkusz każe graczowi niemieckiemu rzucić k10 i sprawdzić wynik w tabeli pogody, ale jej nie zawiera. Użyj tabeli ze swojej gry.

tables:
  combat: { name: Tabela wyników walki, rows: Kostka, columns: Stosunek sił }
  blitzkrieg: { name: Tabela ataku Blitzkrieg, rows: Kostka, columns: Stosunek sił }
