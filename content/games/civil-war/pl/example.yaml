turnExample:
  formations:
    0: { 0: Ashwell, 1: Brandt, 2: Corley, 3: Denton }
    1: { 0: Elwood, 1: Farrow, 2: Galt }
  moments:
    initiative:
      title: Konfederacja zdobywa inicjatywę
      text: Obaj gracze odzyskują kostki dowodzenia (F1.1) i dobierają karty bitewne (F1.2). Rzut wygrywa Konfederacja (F1.3), więc w tej turze jest graczem A, a Unia – graczem B.
    orders:
      title: Każdy korpus dostaje rozkaz
      text: Na stole nie ma patroli, więc gracze pomijają F2. Ruszają się generałowie (F3.1), a każdy z siedmiu korpusów dostaje zakryty znacznik rozkazu (F3.2). Pierwszy aktywuje gracz A.
    attack:
      title: Elwood atakuje
      text: Konfederacja odsłania rozkaz Elwooda, a ten zdaje test (F4.1). Zamierza atakować, więc najpierw prowadzi kanonadę, a Unia odpowiada ogniem kontrbateryjnym (F4.2). Potem Elwood deklaruje ataki na korpus Brandta.
    reaction:
      title: Brandt reaguje
      text: 'Unia wydaje Brandtowi rozkaz w reakcji, a on zdaje test (F4.3). Jego rozkaz czeka teraz na wykonanie: Brandt wykona go dopiero wtedy, gdy Unia wybierze ten korpus.'
    keep:
      title: Szansa na drugą aktywację
      text: Po rozstrzygnięciu walk Elwood wykonuje pozostałe ruchy (F4.4). Obu stronom zostały korpusy, a rzut jest niezużyty, więc Konfederacja może rzucić na utrzymanie inicjatywy (F4.5).
    second-corps:
      title: Inicjatywa utrzymana, ale Farrow zawodzi
      text: Rzut się udaje i Konfederacja aktywuje drugi korpus. Farrow nie zdaje testu rozkazu (F4.1), co i tak liczy się jako jego aktywacja. Rzut jest zużyty, więc przychodzi kolej Unii (F4.6).
    pending-order:
      title: Brandt wykonuje rozkaz
      text: Unia mogłaby przeprowadzić pełną aktywację jednego z trzech wolnych korpusów, ale wybiera Brandta. Nie powtarza on testu i rozgrywa tylko F4.2 i F4.3. Galt mógłby zareagować, lecz tego nie robi. Znów kolej Konfederacji (F4.7).
    march:
      title: Galt maszeruje
      text: Galt zdaje test i nie atakuje, więc od razu przechodzi do ruchów (F4.4). Przed nimi albo po nich mógłby przeprowadzić kanonadę. Drugiego rzutu na utrzymanie inicjatywy nie ma, więc teraz kolej Unii.
    in-a-row:
      title: Unia gra dalej sama
      text: Konfederacji nie został żaden korpus, więc Unia aktywuje swoje jeden po drugim. Ashwell, a po nim Corley zdają testy i maszerują. Zostaje tylko Denton.
    reorganisation:
      title: Koniec tury
      text: 'Denton także zdaje test i maszeruje: wszystkie korpusy są po aktywacji. Obaj gracze przeprowadzają reorganizację (F5.1–F5.5). W następnej turze znów rzuca się na inicjatywę.'
