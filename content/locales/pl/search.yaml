search:
  endings: >-
    a e i o u y ów om ami ach em ie iem owi owie ia iu ią ii iom iami iach ego emu ej ym im ych ich ymi imi iego iej ać eć ić yć ować ywać uje ują ujesz ujemy am asz amy ają isz ysz imy ymy esz emy ał ała ało ali ały ił iła yła ył ował owała anie ania aniu aniem enie enia eniu eniem eń owanie owania owaniu owaniem any ana ane anej anych anym anego ony ona one onej onych onym onego owany owana owane owanej owanych ący ąca ące ącej ących ącego ącym ujący ująca ujące ujących ującego ującym ający ająca ające ających owy owa owe owej owych owym owego acja acji acje acją ość ości ością
  stems: dział dzień oddział
  innerChanges: { ia: e, ie: e }
  finalChanges: { rz: r, dz: d, ek: k, iec: k, ec: k, c: k, ien: n, sn: zn }
  families:
    - strzelać strzał ostrzał ostrzeliwać ogień strzelić wystrzelić ostrzelać
    - ruch ruszać ruszyć poruszać przesuwać przemieszczać iść
    - zatrzymać stanąć
    - stoi stoją stojący nieruchomy
    - tracić strata stracić przepadać
    - rzut rzucać rzucić wyrzucić turlać
    - kostka kość
    - atak szturm zaatakować natarcie
    - bronić obrona obrońca obronny
    - zdjąć zdejmować zdjęcie usunąć usuwać schodzić
    - eliminacja wyeliminować zniszczyć zabić ginąć niszczyć
    - wybrać wybierać wybór decydować
    - wygrać wygrywać zwycięstwo
    - nieudany niezdany oblać porażka
    - zdać udany sukces
    - zacząć zaczynać początek pierwszy
    - koniec kończyć skończyć ostatni
    - powyżej ponad wyższy większy
    - poniżej niższy mniejszy
    - dodać dodawać premia bonus plus
    - odjąć odejmować kara minus
    - czołg pancerny
    - jednostka żeton oddział
    - samolot lotnictwo bombowiec lotniczy
    - lecieć latać polecieć lot
    - użyć używać wykorzystać
    - działo armata artyleria artyleryjski
    - wróg przeciwnik nieprzyjaciel
    - ukryty zakryty tajny
    - odkryć odkrywać ujawnić pokazać
    - reagować reakcja reakcyjny zareagować
    - aktywować aktywacja aktywny
    - trafić trafienie trafiać
    - równy remis dokładnie
    - limit maksymalny maksimum
    - liczyć obliczać policzyć obliczyć wyliczyć
    - wycofać odwrót cofać
    - kłaść położyć umieścić wykładać wydawać wydaje
    - dobrać dobierać ciągnąć dociągać
    - zostać pozostać pozostały
    - ponownie znowu drugi
    - wątpliwość błąd literówka errata
  filler: >-
    w we z ze na do od o u i a oraz lub albo czy się to ten ta te tego tej tym tych jest są być był była było będzie jestem ma mam mają mieć mamy mi mnie mój moja moje mojej swój swoje swoją go jej jego ich ja co czym jak jaki jaka jakie jaką jakiej jakim że żeby aby by jeśli jeżeli gdy ale już dla przy za przez znaczy oznacza oznaczają znaczenie dzieje stanie działa zasada zasady reguła reguły robi robić zrobić daje dają chcę wiedzieć proszę jakiś jakieś wtedy wypadło
  weak: >-
    kto kogo komu który która które którą kiedy gdzie dlaczego ile ilu może mogą mogę można możemy wolno musi muszą muszę trzeba nie bez każdy każda każde wszyscy wszystkie tylko nadal jeszcze też po przed więcej mniej przeciw podczas inny inna inne raz razy dwa dwie
strings:
  search:
    title: Szukaj
    description: Znajdź zasadę po słowie, pytaniu, kodzie wyniku albo terminie z innego języka.
    label: Szukaj w zasadach
    placeholder: Słowo, pytanie lub kod
    hint: Zapytaj własnymi słowami albo wpisz kod wyniku, numer kroku lub termin z innego języka.
    close: Zamknij
    only: 'Tylko {{game}}'
    game: Gra
    asPage: Otwórz jako stronę
    failed: Nie udało się wczytać wyszukiwarki. Sprawdź połączenie i spróbuj ponownie.
    needsScript: Wyszukiwarka wymaga JavaScriptu. Bez niego do zasad prowadzi słowniczek każdej gry.
    names:
      table: 'kalkulator {{title}}, rozstrzyganie {{title}}, tabela {{title}}'
    answers:
      count_one: '{{count}} wynik.'
      count_few: '{{count}} wyniki.'
      count_many: '{{count}} wyników.'
      count_other: '{{count}} wyniku.'
      instead: Wyszukano „{{query}}”.
      none: Brak wyników dla „{{query}}”. Spróbuj innego słowa.
      noneInGame: Brak wyników dla „{{query}}” w tej grze.
      more: Pokaż więcej
  terms:
    rule: Przeczytaj zasadę
  second:
    label: Drugi język
    none: Brak
    failed: Nie udało się wczytać drugiego języka.
