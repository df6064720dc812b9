format: 1
name: Polski
numbering:
  rules: >-
    zasad* reguł* regule przepis* punkt punktu punktem punkcie punktach punktami pkt pkt. podpunk* rozdzia* rozdz. artyku* art. sekcj* paragraf* ustęp* ust. §
  parts: >-
    krok* faz* etap* segmen* część części dodatek dodatk* załącznik* scenariusz*
  see: >-
    patrz zob. zobacz por. według wg w z także też wyjątek
  ranges: >-
    do
  lists: >-
    i lub oraz albo i/lub
  units: >-
    heks* pole pola pól obszar* punkt* pr pz tur* raz razy x kości kost* krok* jednost* kolumn* godzin* minut* sekund* dni dnia tygodni* miesi* cal cala cale cali cm mm m km metr* mil mili tony ton kg % " ″ ” ° ×
strings:
  site:
    name: Vademecum
    headline: Zasady pod ręką
    tagline: Sprawdź zasadę, rozstrzygnij walkę bez pomyłki, prześledź przykład albo wydrukuj kartę pomocy.
    skip: Przejdź do treści
    allGames: Wszystkie gry
    rules: Zasady
    resolver: Kalkulator
    saved: Zapisane gry
    contents: Spis treści
    onThisPage: Na tej stronie
    language: Język
    theme: Przełącz motyw jasny lub ciemny
    copyRuleLink: Kopiuj link do tej zasady
    copied: Link skopiowany
    copyFailed: Skopiuj link z paska adresu
    unofficial: Nieoficjalna pomoc dla graczy. Prawa do gier należą do ich wydawców.
    untranslated: Ta strona nie ma jeszcze tłumaczenia, więc czytasz oryginał.
    readOriginal: Przeczytaj oryginał
    footnotes: Przypisy
    backToText: Wróć do tekstu
    needsScript: Kalkulator wymaga JavaScriptu. Tabela i zasady poniżej są kompletne i bez niego.
  standing:
    doubtful: Wątpliwe
    ruling: Interpretacja
    lost: Brak danych
  grid:
    table: Tabela
    roll: Rzut
    row: Wiersz
    result: Wynik
    needsCaption: Potrzebne rzuty i szanse
    needs:
      lowest: Każda kostka
      highest: Dowolna kostka
      total: Suma
  field:
    less: '{{label}}: o jeden mniej'
    more: '{{label}}: o jeden więcej'
    plus: '{{label}}: dodaj kolejną liczbę'
    choose: Wybierz…
  problems:
    required: To pole jest wymagane.
    not-a-number: Wpisz liczbę lub sumę, np. 4+3.
    ambiguous: To niejednoznaczne. Tysiąc wpisz jako 1000, ułamek jako 1,1250, a sumę z +.
    not-whole: Wpisz liczbę całkowitą.
    too-small: Najmniejsza wartość to {{min}}.
    not-above: Wartość musi być większa od {{min}}.
    too-large: Największa wartość to {{max}}.
    not-an-option: Nie ma takiej opcji. Wybierz jedną z dostępnych.
    not-a-flag: To pole może być tylko włączone lub wyłączone. Ustaw je ponownie.
    not-a-month: Podaj rok i miesiąc, np. 1943-08.
    not-a-face: Ta kostka ma wyniki od {{min}} do {{max}}.
  modifierLists:
    columns: Przesunięcia kolumny (minus to w lewo)
    rows: Przesunięcia wiersza (minus to w górę)
    roll: Modyfikatory rzutu
    value: Modyfikatory
    further: Modyfikatory dodatkowego rzutu
    rivals: '{{rule}} (liczy się tylko najsilniejszy; nie łączy się z: {{others}})'
    strengths: Zmiany siły
    units: Zmiany siły pojedynczych jednostek
    highest: Modyfikatory najwyższej kostki
    each: Modyfikatory każdej kostki
    per: za każdy punkt
    perOf: za każdy punkt wartości „{{label}}”
    every: za każdą pełną wielokrotność {{every}}
    everyOf: za każdą pełną wielokrotność {{every}} w wartości „{{label}}”
    limit: ogranicza sumę powyższych modyfikatorów
    counted: już uwzględnione w tabeli
    multiplies: mnoży wartość „{{label}}”
    round:
      down: zaokrąglij w dół
      up: zaokrąglij w górę
      nearest: zaokrąglij do najbliższej liczby całkowitej
  conditions:
    if: jeśli {{tests}}
    'on': obowiązuje „{{label}}”
    'off': nie obowiązuje „{{label}}”
    is: „{{label}}” to {{values}}
    natural: wynik rzutu bez modyfikatorów to {{values}}
    doubles: wypadnie dublet
    noDoubles: nie wypadnie dublet
    numbers:
      between: od {{min}} do {{max}}
      from: co najmniej {{min}}
      upTo: najwyżej {{max}}
    months:
      between: '{{min}} – {{max}}'
      from: '{{min}} lub później'
      upTo: '{{max}} lub wcześniej'
  explain:
    yes: tak
    no: nie
    dice: '{{number}}k{{faces}}'
    noEffect: Bez efektu.
    unavailable: Niedostępne
    unreadable: To pole się nie zachowało. Sprawdź je we własnej tabeli.
    ratio: '{{first}} do {{second}} daje {{value}}.'
    difference: '{{first}} minus {{second}} to {{value}}.'
    percentage: '{{first}} to {{value}}% z {{second}}.'
    input: '{{label}}: {{value}}.'
    start: Zacznij od {{header}}.
    add: '{{reason}}: {{by}}.'
    addToRoll: '{{reason}}: {{by}} do rzutu.'
    addToEach: '{{reason}}: {{by}} do każdej kostki.'
    addToHighest: '{{reason}}: {{by}} do najwyższej kostki.'
    orMore: '{{order}} lub więcej'
    outweighed: '{{reason}} ({{by}}) się nie liczy: działa tylko najsilniejszy.'
    columns:
      back_one: '{{reason}}: {{count}} kolumna w lewo.'
      back_few: '{{reason}}: {{count}} kolumny w lewo.'
      back_many: '{{reason}}: {{count}} kolumn w lewo.'
      back_other: '{{reason}}: {{count}} kolumny w lewo.'
      on_one: '{{reason}}: {{count}} kolumna w prawo.'
      on_few: '{{reason}}: {{count}} kolumny w prawo.'
      on_many: '{{reason}}: {{count}} kolumn w prawo.'
      on_other: '{{reason}}: {{count}} kolumny w prawo.'
      read: Użyj kolumny {{header}}.
    rows:
      back_one: '{{reason}}: {{count}} wiersz w górę.'
      back_few: '{{reason}}: {{count}} wiersze w górę.'
      back_many: '{{reason}}: {{count}} wierszy w górę.'
      back_other: '{{reason}}: {{count}} wiersza w górę.'
      on_one: '{{reason}}: {{count}} wiersz w dół.'
      on_few: '{{reason}}: {{count}} wiersze w dół.'
      on_many: '{{reason}}: {{count}} wierszy w dół.'
      on_other: '{{reason}}: {{count}} wiersza w dół.'
      read: Użyj wiersza {{header}}.
    below: To mniej niż {{header}}, czyli poza tabelą.
    above: To więcej niż {{header}}, czyli poza tabelą.
    roll: 'Wynik rzutu: {{roll}}.'
    rollModified: 'Wynik rzutu: {{roll}}, po modyfikacji {{value}}.'
    cell: Tabela podaje {{result}}.
    further: 'Wynik {{code}} wymaga dodatkowego rzutu {{dice}}.'
    furtherGives: Wynik {{roll}} daje {{result}}.
    needs:
      all: Potrzeba {{needs}}.
      stages: „{{partial}}” wymaga {{first}}, a „{{full}}” także {{second}}.
      lowest: '{{least}}+ na każdej kostce'
      highest: '{{least}}+ na dowolnej kostce'
      total: '{{least}}+ w sumie'
      outOfReach: '{{least}}+ w sumie (nieosiągalne)'
      impossible: Żaden rzut nie wystarczy.
      rolled:
        lowest: 'Niższa kostka to {{roll}}:'
        highest: 'Wyższa kostka to {{roll}}:'
        total: 'Suma to {{roll}}:'
      met: wystarcza (potrzeba {{least}}).
      missed: za mało (potrzeba {{least}}).
    multiply: '{{reason}}: {{label}} zmienia się z {{from}} na {{to}}.'
    at-least: 'Rzuć {{dice}}: potrzeba {{target}} lub więcej.'
    at-most: 'Rzuć {{dice}}: potrzeba {{target}} lub mniej.'
    naturalGives: Naturalny rzut {{roll}} zawsze daje {{result}}.
  status:
    missing: 'Uzupełnij: {{inputs}}.'
    invalid: 'Brak wyniku. Sprawdź: {{inputs}}.'
    needsRoll: Teraz rzuć.
    needsRollOn: Rzuć w kolumnie {{header}}.
    needsFurther: Ten wynik wymaga dodatkowego rzutu.
    alternative: 'Druga interpretacja daje tu co innego. {{label}} ({{value}}): {{outcome}}.'
    otherColumn: rzut w kolumnie {{header}}
    otherChances: inne szanse
  paper:
    takes:
      lowest: każda kostka
      highest: dowolna kostka
      total: suma oczek
