strings:
  workshop:
    title: Warsztat
    lead: Wklej tabelę z dowolnej gry, a od razu rozstrzygniesz na niej walkę. Zostaje w tej przeglądarce, dopóki jej nie wyślesz.
    invite: Nie ma tu twojej gry? Wklej jej tabelę i graj za dwie minuty.
    needsScript: Warsztat wymaga JavaScriptu.
    yours: Twoje własne tabele
    mark: Tabela gracza
    pages: Strony tej gry
    play: Graj
    edit: Edytuj
    back: Do warsztatu
    addChart: Dodaj tabelę
    deleteGame: Usuń tę grę
    cancel: Anuluj
    undo: Cofnij zmianę
    saved: Każda zmiana jest zapisywana.
    settled: gotowe
    unread: 'Nie udało się zrozumieć i pominięto:'
    words:
      game: Moja gra
      chart: Tabela
      shots: Kości
      toHit: Trafienie
      toSave: Obrona
      hits: Trafienia
      saves: Rzuty obronne
      saved: Obronione
      losses: Nieobronione trafienia
      attackDice: Kości atakującego
      defenceDice: Kości obrońcy
      pairsLost: Przegrane pary
      edgesText: Tabela nie mówi, co się wtedy dzieje. Sprawdź w instrukcji i ustaw to w Edytuj, Poza tabelą.
      assumed: To przypuszczenie na podstawie tabeli. Sprawdź w instrukcji i potwierdź w Edytuj.
    paste:
      label: Wklej tutaj swoją tabelę
      taken: Tekst tej tabeli
      spent: Tekst sprzed twoich poprawek w tabeli
      sample: "Rzut  1:1  2:1  3:1\n1-2   AR   EX   DR\n3-4   EX   DR   DR\n5-6   DR   DR   DE"
      hint: Skopiuj ją z PDF-a, strony lub arkusza, razem z modyfikatorami i legendą, jeśli je ma. Możesz ją też wpisać, oddzielając pola spacjami.
      file: Wybierz plik
    grid:
      understood: Tak zrozumiano tabelę. Dotknij pola, aby je poprawić.
      file: Tyle udało się odczytać. Dotknij pola, aby je poprawić.
      waiting: Ta poprawka nie jest jeszcze zapisana. Dotknij pola, aby poprawiać dalej.
      cell: Wiersz {{row}}, kolumna {{column}}
      giveUp: Odrzuć poprawkę
      remove:
        row: Usuń ten wiersz
        column: Usuń tę kolumnę
    asks:
      none: To jeszcze nie tabela. Potrzebna jest linia nagłówków kolumn, a pod nią wiersze zaczynające się od własnego nagłówka.
      format: Tego pliku nie da się odczytać. Wybierz XLSX, ODS, CSV, plik tekstowy albo zapisaną stronę. Z PDF-a lub zdjęcia skopiuj tekst tabeli i go wklej.
      encoding: Ten plik nie jest w UTF-8. Dla jakich języków go zapisano?
      large: To za dużo. Tabela może mieć {{results}} różnych wyników i {{modifiers}} modyfikatorów, a gra {{charts}} tabel i łącznie {{cells}} pól. Tekst może zajmować {{pasted}}, a skoroszyt {{file}}.
      long: Zaznaczone pole jest za długie. Skróć je.
      several: Jest tu kilka tabel. Którą wybierasz?
      hidden: Jedyna tabela jest w ukrytym arkuszu. Czy o nią chodzi?
      unseen: Zaznaczone pole jest w pliku ukryte, przekreślone albo nie jest zwykłym tekstem. Popraw je, usuń jego wiersz lub kolumnę albo przyjmij je tak, jak je widać.
      spaces: Po samych spacjach nie widać, gdzie kończą się pola. Wpisz nagłówki w jednym wierszu, a pola w każdym wierszu oddziel średnikami.
      outside: Zaznaczone pole leży poza tabelą, ale może do niej należeć. Jeśli tak, usuń to, co je dzieli. Jeśli nie, usuń jego wiersz lub kolumnę.
      corner: W rogu jest „{{cell}}”, więc może brakować nagłówków. Czy to tylko tytuł?
      noHeader: W zaznaczonym miejscu brakuje nagłówka. Wpisz go albo usuń ten wiersz lub kolumnę.
      rightHeaders: Zaznaczona kolumna wygląda na nagłówki wierszy, a te powinny być po lewej. Przenieś ją tam albo usuń.
      kind: Czym są „{{cell}}” i pozostałe nagłówki w tej linii?
      header: „{{cell}}” nie pasuje do pozostałych nagłówków. Popraw to albo usuń ten wiersz lub kolumnę.
      gap: Przed „{{cell}}” jest luka. Popraw nagłówek albo zaznacz, że każdy oznacza „tyle lub więcej”.
      order: „{{cell}}” nachodzi na sąsiedni nagłówek albo jest nie po kolei. Popraw jeden z nich.
      twice: Nagłówek „{{cell}}” się powtarza. Zmień jeden z nich.
      open: Czy „{{cell}}” obejmuje też dalsze wartości?
      start: „{{cell}}” nie mówi, od jakiego stosunku sił zaczyna się kolumna. Wpisz najniższy, na przykład 7:1.
      natural: „{{cell}}” dotyczy rzutu bez modyfikatorów, czego warsztat nie uwzględnia. Usuń ten wiersz lub kolumnę i stosuj to samodzielnie.
      twoRolls: „{{cell}}” to mogą być dwa rzuty albo ułamek. Jeśli to dwa rzuty, zapisz je jako 2-3.
      date: Arkusz zamienił zaznaczone pole na datę „{{cell}}”. Co jest pierwsze w twoich datach?
      thousands: Czy „{{cell}}” to tysiące, czy ułamek dziesiętny?
      retype: Wpis „{{cell}}” uszkodził się po drodze. Wpisz go jeszcze raz.
      blank: Niektóre pola są puste. Uzupełnij je albo wskaż, co oznaczają.
      side: Każde pole ma część dla każdej ze stron. Kogo dotyczy „{{cell}}”?
      roll: „{{cell}}” nie jest wynikiem rzutu tymi kośćmi. Popraw to.
      target: Pozostałe pola to liczby do wyrzucenia, a „{{cell}}” nie. Popraw to.
      inverted: Pola wyglądają na rzuty. Jeśli nimi są, to gdzie są wyniki?
      restored: Arkusz zamienił wpisy takie jak „{{cell}}” na daty lub godziny. Zostały odtworzone, więc je sprawdź.
      footnote: Pominięto odsyłacz do przypisu w „{{cell}}”. To, co mówi przypis, stosuj samodzielnie.
      leftOut: „{{cell}}” nie jest nagłówkiem liczb, więc to pominięto.
      steps: Nagłówki przeskakują wartości, więc dla wartości między dwoma używa się niższego.
      misfit: Coś tu nie pasuje do reszty tabeli. Sprawdź, czy każdy wiersz ma po jednym wyniku pod każdym nagłówkiem.
      offline: Nie udało się wczytać części warsztatu. Sprawdź połączenie i otwórz tę stronę ponownie.
    choices:
      right: Zgadza się
      correct: Popraw pole
      write: Wpisz {{text}}
      clear: Wyczyść
      asShown: Przyjmij, jak widać
      range: Pomiń to
      twoLines: Każdy wiersz ma linię dla każdej strony
      dice:
        none: Tu się nie rzuca
      kind:
        odds: Stosunki sił
        bands: Liczby lub zakresy
        thresholds: Tyle lub więcej
        names: To wszystko nazwy do wyboru
      blank:
        none: Bez efektu
        lost: Nieczytelne
      dates:
        day-first: Dzień
        month-first: Miesiąc
      encoding:
        windows-1252: Zachodnioeuropejskich
        windows-1250: Środkowoeuropejskich
      results:
        columns: U góry
        rows: Z boku
    forms:
      name: Nazwa
      dice: Kości
      edges: Poza tabelą
      results: Wyniki
      leads: Druga tabela
      pattern: Kości
    name:
      game: Nazwa gry
      chart: Nazwa tabeli
      columns: Co wyznacza kolumnę?
      rows: Co wyznacza wiersz?
      sample: Siła ognia
    dice:
      ask: Jakimi kośćmi rzuca się w tej tabeli?
      which: Czym się rzuca
      none: Bez kości
      other: Inne…
      use: Rzut…
      rows: wyznacza wiersz
      columns: wyznacza kolumnę
      at-least: musi osiągnąć liczbę z pola
      at-most: nie może przekroczyć liczby z pola
      firstYear: Pierwszy rok
      lastYear: Ostatni rok
    edges:
      hint: Stosunek sił, przesunięcia i modyfikatory mogą wyjść poza tabelę. Każda gra rozwiązuje to inaczej, więc zajrzyj do instrukcji.
      left_one: '{{count}} do ustalenia'
      left_few: '{{count}} do ustalenia'
      left_many: '{{count}} do ustalenia'
      left_other: '{{count}} do ustalenia'
      ask: Co, jeśli stosunek sił lub rzut wyjdzie poza tabelę?
      useNearest: Użyj skrajnej wartości
      unsaid: Nie ustalono, więc brak wyniku
      unavailable: Niedozwolone
      result: Zawsze {{result}}
      nearest:
        columns: Użyj tej kolumny
        rows: Użyj tego wiersza
      columns:
        below: Na lewo od kolumny {{header}}
        above: Na prawo od kolumny {{header}}
      rows:
        below: Przed wierszem {{header}}
        above: Za wierszem {{header}}
      roll:
        below: Rzut poniżej {{header}}
        above: Rzut powyżej {{header}}
    modifier:
      add: + Dodaj modyfikator
      new: Nowy modyfikator
      old: Modyfikator
      other: Coś innego…
      addIt: Dodaj
      save: Zapisz
      delete: Usuń ten modyfikator
      ask: Jak działa „{{label}}”?
      all:
        add: Wszystkie ({{number}}) zmieniają rzut
        shift: Wszystkie ({{number}}) to przesunięcia
      label: Kiedy się go stosuje?
      sample: Rzeka
      does: Co robi?
      kinds:
        shift: Przesuwa
        add: Zmienia rzut
        multiply: Mnoży
      of: Której strony dotyczy?
      factor: Ile razy?
      sign: W którą stronę?
      amount: O ile?
      counts: Jak często?
      once: Raz
      each: Za każdy punkt
      columns: { back: ← Lewo, 'on': Prawo → }
      rows: { back: ↑ Góra, 'on': ↓ Dół }
      roll: { back: − Minus, 'on': + Plus }
    effects:
      add: '{{by}} do rzutu'
      each: '{{effect}} za każdy punkt'
      every: '{{effect}} za każde {{every}}'
      idle: tutaj nie działa
      columns:
        back_one: '{{count}} kolumna w lewo'
        back_few: '{{count}} kolumny w lewo'
        back_many: '{{count}} kolumn w lewo'
        back_other: '{{count}} kolumny w lewo'
        on_one: '{{count}} kolumna w prawo'
        on_few: '{{count}} kolumny w prawo'
        on_many: '{{count}} kolumn w prawo'
        on_other: '{{count}} kolumny w prawo'
      rows:
        back_one: '{{count}} wiersz w górę'
        back_few: '{{count}} wiersze w górę'
        back_many: '{{count}} wierszy w górę'
        back_other: '{{count}} wiersza w górę'
        on_one: '{{count}} wiersz w dół'
        on_few: '{{count}} wiersze w dół'
        on_many: '{{count}} wierszy w dół'
        on_other: '{{count}} wiersza w dół'
    list:
      paste: Albo wklej listę modyfikatorów spod tabeli
      sample: "Rzeka: 1 kolumna w lewo\n+1 do rzutu za każdego dowódcę"
      added_one: Dodano {{count}} modyfikator.
      added_few: Dodano {{count}} modyfikatory.
      added_many: Dodano {{count}} modyfikatorów.
      added_other: Dodano {{count}} modyfikatora.
    key:
      paste: Albo wklej legendę tabeli
      sample: "DR = Obrońca się wycofuje\nEX = Wymiana"
    results:
      left_one: '{{count}} bez opisu'
      left_few: '{{count}} bez opisu'
      left_many: '{{count}} bez opisu'
      left_other: '{{count}} bez opisu'
      number: '# oznacza liczbę w wyniku. Użyj go też w swoim opisie.'
      answer: Pole to…
      code: kod, który coś oznacza
      text: gotowa odpowiedź
      row: część odpowiedzi, którą jest cały wiersz
    leads:
      hint: Czy jakiś wynik wymaga rzutu w innej tabeli, na przykład testu morale? Rozstrzyganie przejdzie wtedy do niej. Jeśli wynik ma opis, on także zostanie pokazany.
      'on': Przy {{code}} przejdź do
      none: brak
      new: Nowa tabela
    patterns:
      title: Albo zacznij od szablonu
      pool:
        name: Pula kości
        text: Rzuć kością za każdą jednostkę i policz trafienia.
      saves:
        name: Trafienia i obrona
        text: Policz trafienia, a potem wykonaj rzut obronny za każde.
      pairs:
        name: Kości przeciw kościom
        text: Rzucają obie strony i porównują najwyższą z najwyższą.
      die: Rodzaj kości
      good: Dobre rzuty są
      high: Wysokie
      low: Niskie
      at-least: '{{value}} lub więcej'
      at-most: '{{value}} lub mniej'
      hit: Kość domyślnie trafia na
      save: Obrona domyślnie udaje się na
      noSave: Bez rzutu obronnego
      ties: Remis wygrywa
      nobody: Nikt
      meaning: 'Co oznacza wynik, z # w miejscu liczby'
    problems:
      unnamed: Napisz, kiedy się go stosuje, na przykład „Rzeka”.
      amount: Wpisz liczbę całkowitą od 1 do 99.
      dice: Nagłówki lub pola nie pasują do takiego rzutu, więc nic nie zmieniono.
      lead: Tych dwóch tabel nie da się połączyć. Tabela nie może prowadzić z powrotem do siebie, a wynik dla dwóch stron może prowadzić tylko do tabeli dla jednej.
      damaged: To nie pasuje do tej tabeli, więc nic nie zmieniono.
      newer: Tę grę zapisała nowsza wersja serwisu, więc nic nie zmieniono.
      large: Tabela może mieć {{modifiers}} modyfikatorów, a gra {{charts}} tabel. Nic nie zmieniono.
    edits:
      addChart: nowa tabela
      deleteChart: usunięcie tabeli
      deleteGame: usunięcie gry
      text: zmiana tekstu
      cell: poprawka w tabeli
      name: nazwa
      dice: kości
      edges: wyniki poza tabelą
      modifier: modyfikator
      deleteModifier: usunięcie modyfikatora
      list: wklejone modyfikatory
      key: wklejona legenda
      meaning: opis wyniku
      lead: druga tabela
    send:
      title: Wyślij
      about: Link zawiera całą grę w obecnej postaci. Kto go otworzy, może od razu grać.
      link: Link do tej gry
      share: Udostępnij…
      copyFailed: Zaznacz link powyżej i skopiuj go.
      qr: Kod QR z linkiem
      noQr: Ta gra jest za duża na kod QR.
      long: Ta gra jest za duża na kod QR, a niektóre aplikacje ucinają tak długie linki. Plik jest pewniejszy.
      file: Zapisz jako plik
      fileHint: Odbiorca otworzy go w warsztacie przyciskiem „Wybierz plik”.
      folder: Pobierz jako folder treści
      folderHint: Dla klubu, który chce ją opublikować we własnym serwisie Vademecum.
    guest:
      keep: Zachowaj
      open: Otwórz moją
      about: Tę grę przygotował gracz i nikt jej tu nie sprawdził. Nie zostanie w tej przeglądarce, chyba że ją zachowasz.
      unsaved: Nie udało się jej zachować, bo pamięć tej przeglądarki jest pełna lub zablokowana. Link nadal działa.
    refused:
      unchanged: Nic nie zmieniono.
      damaged: Ta gra jest ucięta lub uszkodzona. Poproś jeszcze raz o cały link albo plik.
      newer: Ta gra pochodzi z nowszej wersji serwisu. Otwórz ją tam, gdzie powstała, albo spróbuj ponownie po aktualizacji.
      large: Ta gra jest za duża. Może mieć {{charts}} tabel, a łącznie {{cells}} pól, {{letters}} liter różnych kodów i 500 kB.
      backup: To jest kopia zapasowa. Wczytaj ją na stronie „Zapisane gry”.
      unreadable: Ten plik jest pusty albo nie udało się go odczytać.
      absent: Ta gra jest w innej przeglądarce albo została usunięta. Aby przekazać grę, użyj jej przycisku „Wyślij”, a nie paska adresu.
      deleted: Gra została usunięta. Jej kopia jest na stronie „Zapisane gry”.
