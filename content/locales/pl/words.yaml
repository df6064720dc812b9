# How search reads the language: see docs/search.md.
search:
  endings: >-
    a e i o u y ów om ami ach em ie iem owi owie ia iu ią ii iom iami iach ego emu ej ym im ych ich ymi imi iego
    iej ać eć ić yć ować ywać uje ują ujesz ujemy am asz amy ają isz ysz imy ymy esz emy ał ała ało ali ały ił iła
    yła ył ował owała anie ania aniu aniem enie enia eniu eniem eń owanie owania owaniu owaniem any ana ane anej
    anych anym anego ony ona one onej onych onym onego owany owana owane owanej owanych ący ąca ące ącej ących
    ącego ącym ujący ująca ujące ujących ującego ującym ający ająca ające ających owy owa owe owej owych owym
    owego acja acji acje acją ość ości ością ałem ałam iłem iłam yłem yłam ąłem ęłam ął ęła ęło ęli aliśmy iliśmy
    yliśmy ili yli iło yło iły yły owałem owałam owali ąć nąć ając ując
  stems: dział dzień oddział
  innerChanges: { ia: e, ie: e }
  finalChanges: { rz: r, dz: d, ek: k, iec: k, ec: k, c: k, ien: n, sn: zn }
  changedEndings: { dze: ga, cie: t, ście: st, esie: as, ecie: at, etrze: atr, sze: cha, ele: ał }
  filler: >-
    w we z ze na do od o u i a oraz lub albo czy się to ten ta te tego tej tym tych jest są być był była było
    będzie jestem ma mam mają mieć mamy mi mnie mój moja moje mojej swój swoje swoją go jej jego ich ja co czym
    jak jaki jaka jakie jaką jakiej jakim że żeby aby by jeśli jeżeli gdy ale już dla przy za przez znaczy oznacza
    oznaczają znaczenie dzieje stanie działa zasada zasady reguła reguły robi robić zrobić daje dają chcę wiedzieć
    proszę jakiś jakieś wtedy wypadło ty ciebie cię tobie ci tobą mną on ona ono oni one jemu mu niego niemu nim
    ją nią niej je nich im nimi my nas nam nami wy was wam wami siebie sobie sobą se mojego mojemu moim moich
    moimi moi moją twój twoja twoje twojego twojej twojemu twoim twoich twoimi twoi twoją swoja swojego swojej
    swojemu swoim swoich swoimi swoi swe swej swego swym swych nasz nasza nasze naszego naszej naszemu naszym
    naszych naszymi nasi naszą wasz wasza wasze waszego waszej waszym waszych tę tą temu tymi tamten tamta tamto
    tamte tamtego tamtej tamtym tamtych ów taki taka takie takiego takiej takim takich takimi taką tacy czego
    czemu cóż jakiego jakich jakimi jacy jakaś jakąś jakiegoś jakiejś jakimś jakichś ku ode przeze wobec według wg
    odnośnie bo bowiem ponieważ gdyż więc zatem toteż czyli jednak natomiast zaś ani bądź choć chociaż mimo pomimo
    skoro iż niż jako jakby gdyby gdybym gdybyśmy żebym żebyśmy abym bym byś byśmy dlatego jesteś jesteśmy
    jesteście byłem byłam byłeś byłaś byliśmy byli były będę będziesz będziemy będą byłby byłaby byłoby będąc masz
    macie miał miała miało miałem miałam mieli miały mieliśmy miałby mając robię robisz robimy robią robił robiła
    zrobię zrobi zrobimy zrobią zrobił zrobiła zrobiłem zrobiłam zrobiliśmy ok okej okay hej hejka siema witam
    halo dzięki dziękuję przepraszam sorry sorki pls plz no tak aha hmm yyy eee kurde kurczę ej otóż właśnie
    właściwie generalnie ogólnie ogóle zasadniczo przecież niby serio btw xd np itp itd tzn zastanawiam
    zastanawiamy ciekawi ciekawe wiesz wiecie powiedz powiedzcie wyjaśnij wytłumacz pytanko załóżmy powiedzmy tu
    tutaj tam
  weak: >-
    kto kogo komu który która które którą kiedy gdzie dlaczego ile ilu może mogą mogę można możemy wolno musi
    muszą muszę trzeba nie bez każdy każda każde wszyscy wszystkie tylko nadal jeszcze też po przed więcej mniej
    przeciw podczas inny inna inne raz razy dwa dwie kim którego której któremu którym których którymi którzy skąd
    dokąd którędy iloma czyj czyja czyje przeciwko możesz możecie mógł mogła mogło mogli mogły mogłem mogłam
    mógłby mogłaby mógłbym mogłabym moglibyśmy możliwe musisz musimy musicie musieć musiał musiała musieli
    musiałem musiałam musiałby powinien powinna powinno powinni powinny powinienem powinnam powinieneś powinniśmy
    należy da potrafi potrafię każdego każdej każdemu każdym każdą wszystko wszystkiego wszystkich wszystkim
    wszystkimi cały cała całe całą całego całej żaden żadna żadne żadnego żadnej żadnych nic niczego nikt nikogo
    nikomu kilka kilku parę paru wiele wielu dużo mało trochę sporo niektóre niektórzy innego innej innym innych
    inni inną sam sama samo same samego samej samym tyle jeden jedna jedno także również jedynie wyłącznie zawsze
    nigdy czasem czasami często zwykle zazwyczaj wciąż ciągle dalej teraz potem później wcześniej najpierw dopiero
    zaraz znowu znów nagle akurat bardzo zbyt dość całkiem prawie raczej nawet aż naprawdę faktycznie normalnie
    prostu chyba pewnie pewno dobrze inaczej wcale zanim dopóki póki trakcie iść idę idzie idą idziemy poszedł
    poszła pójść przyjść przychodzi przyszedł chodzi chcieć chce chcesz chcemy chcą chciał chciała chciałem
    chciałam chciałbym chciałabym chcieli próbować próbuję próbuje spróbować próbował myśleć myślę myśli myślałem
    myślałam sądzę uważam uważa twierdzi mówi mówię mówią mówił powiedział powiedziała wiem wie wiemy wiadomo
    rozumiem pamiętam wygląda okazało stało zdarzyło graliśmy gramy grałem grałam ktoś kogoś komuś kimś coś czegoś
    czymś ktokolwiek cokolwiek któryś któraś któreś gdzieś kiedyś jakoś rzecz rzeczy sprawa sytuacja sytuacji
    przypadku sposób kwestia problem pytanie przykład kolega kolegi kolegą koledze koledzy koleżanka kumpel kumpla
    znajomy znajomi przyjaciel brat siostra żona mąż syn córka chłopak dziewczyna gość koleś facet ludzie wczoraj
    dziś dzisiaj jutro ostatnio niedawno wieczorem pod nad między pomiędzy spod znad zza sprzed wśród
  denials: nie ani nigdy żaden żadna żadne żadnej żadnego żadnych chyba oprócz wyjątek wyjątkiem
  families:
    # Permission, duty, exceptions
    - wolno dozwolony dopuszczalny legalny pozwalać pozwolić zezwalać uprawniony można
    - zakaz zakazany zabroniony zabraniać niedozwolony nielegalny niedopuszczalny uniemożliwiać
    - musi muszę trzeba należy obowiązek obowiązkowy przymus zmusić konieczny
    - opcjonalny opcja dobrowolny nieobowiązkowy fakultatywny opcjonalnie dobrowolnie
    - wymagać wymóg wymogi warunek potrzebować potrzebny niezbędny spełnić spełniać
    - wyjątek wyjątkowy oprócz prócz wyłączenie odstępstwo
    - limit maksymalny maksimum max maks najwyżej ograniczenie ograniczać maksymalnie
    - minimum minimalny min przynajmniej najmniej minimalnie próg
    - przekroczyć przekraczać nadmiar nadwyżka nadmiarowy nadliczbowy
    - nieograniczony nieskończony dowolny dowolnie ilekolwiek
    - dotyczyć obowiązywać stosować zastosować podlegać obejmować
    - ignorować zignorować pomijać pominąć pominięcie opuścić olać
    - pierwszeństwo priorytet nadrzędny ważniejszy sprzeczny sprzeczność konflikt
    # Getting, giving, choosing
    - dostać dostawać dostaję dostanę otrzymać otrzymywać zyskać uzyskać przysługiwać
    - zdobyć zdobywać zdobędzie zdobyty pozyskać zyskać zarobić zarabiać
    - brać biorę bierze biorą wziąć wezmę weźmie wziął pobrać
    - dać dawać dam oddać oddawać przekazać podarować podać
    - tracić strata stracić przepadać utrata utracić przepaść przepadnie
    - wybrać wybierać wybór decydować wybiorę zdecydować decyzja wskazać wskazywać
    - użyć używać wykorzystać użycie użyty korzystać skorzystać zużyć zużywać
    - zostać pozostać pozostały zostaje pozostaje zostanie reszta
    - zachować zatrzymać zostawić zostawiać pozostawić przechować niewykorzystany niezużyty
    - kłaść położyć umieścić wykładać wydawać wydaje kładę umieszczać wyłożyć
    - stawiać postawić ustawić wystawić dostawić umieścić dokładać dołożyć
    - zdjąć zdejmować zdjęcie usunąć usuwać schodzić usunięty usunięcie zdjęty
    - wrócić wracać powrót powracać zwrócić zwracać zwrot odłożyć odkładać
    - odzyskać odzyskiwać przywrócić przywracać odnowić odnawiać odświeżyć
    - zabrać zabierać odebrać odbierać ukraść kraść kradnie kradzież okraść
    - zmienić zmieniać zmiana modyfikować zmodyfikować przekształcić
    - zamienić zamiana zastąpić zastępować podmienić wymienić zamiast
    - posiadać posiadacz właściciel własny własność należeć
    - wykonać wykonywać przeprowadzić przeprowadzać dokonać realizować zrealizować
    - rozpatrzyć rozpatrywać rozstrzygnąć rozstrzygać rozstrzygnięcie rozliczyć
    - sprawdzić sprawdzać test testować sprawdzian weryfikować zweryfikować
    - ustalić ustalać określić określać wyznaczyć wyznaczać
    # Turns and timing
    - tura turze kolejka kolej runda
    - faza etap krok segment
    - gra grę gry grze grą gier rozgrywka partia mecz
    - grać gram grają grał grasz zagrać rozegrać rozgrywać
    - gracz uczestnik zawodnik osoba osób grający osobowy
    - zacząć zaczynać początek pierwszy zacznie rozpocząć rozpoczynać rozpoczęcie start
    - koniec kończyć skończyć ostatni zakończyć końcowy dokończyć finał
    - kolejność porządek sekwencja przebieg kolejno
    - następny kolejny później potem następnie
    - poprzedni wcześniej wcześniejszy uprzednio poprzednio przedtem
    - bieżący aktualny obecny teraz aktualnie obecnie
    - natychmiast natychmiastowy niezwłocznie zaraz bezzwłocznie momentalnie
    - jednocześnie równocześnie naraz jednoczesny równoczesny symultanicznie
    - przemian naprzemiennie naprzemienny zmianę
    - zegar wskazówki zegarowy lewo lewej
    - ponownie znowu drugi znów ponowny powtórzyć powtarzać powtórka powtórnie
    - wielokrotnie kilkakrotnie wielokrotny wielokrotnego często
    - jednorazowy jednorazowo jednokrotnie raz
    - dodatkowy ekstra extra bonusowy dodatkowo
    - pas pasować spasować zrezygnować rezygnować rezygnacja odpuścić
    - czekać poczekać odczekać opóźnić opóźnienie wstrzymać odroczyć
    - przerwać przerywać przerwa pauza wtrącić
    - anulować unieważnić odwołać skasować negować zanegować niwelować skontrować kontra
    - cofnąć cofać cofnięcie odkręcić rozmyślić
    - reagować reakcja reakcyjny zareagować odpowiedzieć odpowiedź odpowiadać
    - aktywować aktywacja aktywny uruchomić odpalić odpalać wyzwalać włączyć
    - akcja czynność działanie
    - długo czas trwać trwanie minuta godzina długość
    - kiedy moment chwila pora
    - stały trwały permanentny ciągły pasywny
    - tymczasowy chwilowy czasowy wygasać wygasnąć
    - inicjatywa pierwszeństwo kolejność
    - zdarzyć zdarzenie wydarzenie event wystąpić zajść
    # Setup and components
    - przygotowanie przygotować setup rozłożyć rozkładać rozstawić rozmieszczenie rozmieścić
    - początkowy startowy wyjściowy wstępny start
    - element komponent zawartość zawierać pudełko zestaw
    - plansza mapa planszetka mata stół
    - pole pól heks hex heksagon kratka kwadrat
    - obszar region strefa prowincja terytorium rejon sektor
    - pionek pion figurka figura model miniaturka ludzik meeple mepel
    - żeton znacznik token marker wskaźnik krążek
    - kafelek kafel płytka płytek
    - tor torze ścieżka licznik skala
    - tabela tabelka tablica wykaz lista zestawienie
    - symbol ikona ikonka znak znaczek oznaczenie obrazek
    - kolor barwa maść
    - rodzaj typ kategoria klasa
    - worek woreczek kubek pojemnik
    - wariant tryb wersja odmiana
    - dodatek rozszerzenie ekspansja moduł
    - scenariusz misja kampania przygoda
    - solo samemu jednoosobowy pojedynkę samotnie automa bot
    - podstawowy podstawka bazowy zwykły normalny standardowy domyślny
    - specjalny szczególny unikalny unikatowy niepowtarzalny
    # Cards
    - karta karcie kart kartonik
    - talia deck dek stos stosik kupka
    - ręka ręce rąk ręku dłoń trzymać
    - dobrać dobierać ciągnąć dociągać dociągnąć dobiorę dobór dociąg wyciągnąć
    - odrzucić odrzucać wyrzucić zrzucić zrzucać pozbyć odrzut discard zrzutka
    - tasować potasować przetasować wtasować mieszać wymieszać pomieszać
    - rozdać rozdawać rozdanie rozdaje rozdający dealer diler
    - zagrać zagrywać zagranie wyłożyć wykładać wystawić
    - wierzch wierzchni góra górny szczyt
    - spód dół dolny dno dnie spodni
    - odwrócić odwracać przewrócić rewers awers flip
    - obrócić obracać obrót przekręcić skręcić skręt zwrot
    - tapować tapnąć zatapować wyczerpać wyczerpany zużyty
    - ukryty zakryty tajny ukryć ukrywać schować sekretny potajemnie niejawny
    - odkryć odkrywać ujawnić pokazać odkryty jawny odsłonić pokazywać ujawniać
    - podejrzeć podglądać podgląd zajrzeć patrzeć obejrzeć oglądać zobaczyć przeglądać
    - szukać wyszukać przeszukać poszukać znaleźć znajdę odnaleźć
    - lewa lew wziątka sztych
    - atut atu atutowy kozera
    - joker dżoker jokier uniwersalny
    - układ kombinacja kombo combo komplet sekwens
    - mulligan przerzut wymiana
    - zabraknąć brak brakować zabraknie wyczerpać wyczerpie skończyć pusty
    - uzupełnić uzupełniać dopełnić napełnić dołożyć
    - zdolność umiejętność moc skill skil cecha talent
    - efekt skutek wpływ wpływać powodować spowodować konsekwencja
    - dołączyć dołączać doczepić przyczepić podpiąć przyłączyć
    # Dice and numbers
    - rzut rzucać rzucić wyrzucić turlać kulać kulnąć turlnąć
    - kostka kość kości kostek k6 d6 k10 k20 d20
    - przerzut przerzucić przerzucać reroll rerol
    - wynik rezultat oczko oczek
    - losowy losować wylosować losowo przypadkowy ślepo random
    - nieudany niezdany oblać porażka niepowodzenie fiasko
    - zdać udany sukces udać uda powodzenie zdany powiedzie
    - krytyczny krytyk kryt crit
    - modyfikator modyfikacja poprawka korekta drm mod
    - dodać dodawać premia bonus plus doliczyć dodatni
    - odjąć odejmować kara minus odliczyć ujemny odjęcie
    - zwiększyć zwiększać podnieść podnosić wzrost rosnąć wzrastać powiększyć podwyższyć
    - zmniejszyć zmniejszać obniżyć obniżać redukować zredukować redukcja spadać maleć
    - powyżej ponad wyższy większy więcej wyżej
    - poniżej niższy mniejszy mniej niżej
    - najwyższy największy najwięcej najlepszy najsilniejszy
    - najniższy najmniejszy najmniej najgorszy najsłabszy
    - równy remis dokładnie zremisować równo tyle
    - liczyć obliczać policzyć obliczyć wyliczyć podliczyć zliczyć wliczać
    - suma sumować zsumować łącznie łączny razem ogółem
    - kumulować kumulacja kumulatywny sumować stackować nakładać
    - ile ilu liczba ilość
    - wartość wart warty współczynnik parametr statystyka staty atrybut
    - zaokrąglić zaokrąglać ułamek ułamkowy
    - połowa połówka połowić przepołowić
    - podwoić podwójny podwajać podwójnie dwukrotnie dwukrotny x2
    - mnożyć pomnożyć mnożnik przemnożyć
    - dzielić podzielić podział rozdzielić rozdzielać
    - identyczny jednakowy sam duplikat kopia dublet
    - różny odmienny inny różnica różnić
    # Scoring and winning
    - wygrać wygrywać zwycięstwo wygrana zwycięzca zwyciężyć zwyciężać zwycięski
    - przegrać przegrywać przegrana porażka klęska pokonany
    - punkt punktacja punktować pkt pz vp
    - remis dogrywka tiebreak tiebreaker pat nierozstrzygnięty
    - cel zadanie misja objective
    - odpaść odpadać odpadnie odpadł wyeliminować eliminacja
    - poddać poddawać kapitulacja skapitulować walkower
    - nagroda korzyść zysk łup loot skarb
    - większość przewaga dominacja dominować przeważać
    - osiągnąć osiągać dojść dotrzeć docierać dojdzie dotrze
    # Costs, building, trade
    - koszt kosztować płacić zapłacić opłata opłacić cena wydać wydawać
    - kupić kupować zakup kupno nabyć nabywać dokupić wykupić
    - sprzedać sprzedawać sprzedaż sprzedaję odsprzedać spieniężyć
    - pieniądze pieniędzy kasa moneta gotówka złoto hajs waluta forsa
    - darmo darmowy bezpłatny bezpłatnie gratis free
    - zniżka rabat taniej tańszy obniżka upust
    - zasób surowiec surowce towar dobra materiał
    - pula bank zapas rezerwa magazyn
    - dochód przychód zarobek wypłata produkcja produkować wytwarzać wyprodukować
    - dług pożyczka pożyczyć kredyt spłacić zadłużenie odsetki
    - bankrut bankructwo zbankrutować niewypłacalny
    - utrzymanie utrzymać upkeep żołd wyżywić wykarmić
    - budować zbudować wybudować budowa wznieść wznosić postawić
    - budynek budowla konstrukcja dom domek struktura
    - ulepszyć ulepszać rozbudować rozwinąć rozwijać rozwój upgrade awans awansować
    - handel handlować wymiana wymienić wymieniać transakcja trade
    - rynek targ sklep oferta market
    - licytacja licytować aukcja przebić przebijać stawka podbić zalicytować
    - umowa układ negocjacje negocjować dogadać obietnica obiecać porozumienie
    - zbierać zebrać zbiór gromadzić zgromadzić uzbierać
    - robotnik pracownik worker pomocnik
    - tworzyć stworzyć utworzyć formować sformować założyć
    # Movement and position
    - ruch ruszać ruszyć poruszać przesuwać przemieszczać iść przesunąć przemieścić
    - iść idę idzie idą szedł pójść chodzić marsz maszerować
    - jechać jadę jedzie jeździć pojechać wjechać przejechać wjeżdżać przejazd
    - wejść wchodzić wejdzie wejdę wszedł weszła wejście wkroczyć wkraczać
    - wyjść wychodzić wyjdzie wyszedł wyszła wyjście opuścić opuszczać zejść
    - przejść przechodzić przejdzie przeszedł przejście przekroczyć przekraczać przenikać
    - zatrzymać stanąć stanął stawać postój stop
    - stoi stoją stojący nieruchomy stać stoję
    - wycofać odwrót cofać uciekać uciec ucieczka rejterada
    - pościg ścigać gonić pogoń podążać
    - biec bieg biegać pobiec sprint forsowny
    - skok skakać skoczyć przeskoczyć przeskakiwać zeskoczyć
    - wspinać wspiąć wspinaczka wdrapać
    - upadek spaść spadać upaść spadnie przewrócić powalić leżeć
    - pchać pchnąć popchnąć odepchnąć zepchnąć wypchnąć wypierać wyprzeć
    - przenieść przenosić przeniesie przełożyć przestawić transfer teleportować
    - szybkość prędkość szybko szybki tempo
    - spowolnić spowalniać zwolnić wolniej powolny
    - sąsiedni sąsiadować sąsiad przyległy przylegać obok stykać graniczyć
    - daleko odległość zasięg dystans odległy oddalony range
    - blisko bliski najbliższy pobliżu pobliski bliżej
    - mierzyć zmierzyć odmierzyć pomiar miarka linijka cal centymetr cm
    - skos ukos ukośnie przekątna diagonalnie skośnie
    - prosto prostopadle ortogonalnie pionowo poziomo
    - kierunek strona zwrócony skierowany orientacja
    - przód przedni front czoło czołowy naprzód
    - tył tylny plecy wstecz
    - bok boczny flanka flankować oskrzydlić skrzydło
    - krawędź brzeg skraj granica kraniec
    - róg narożnik wierzchołek kąt
    - środek środkowy centrum centralny wewnątrz
    - rząd rzędzie szereg linia wiersz
    - gdzie miejsce pozycja położenie lokacja lokalizacja
    - pusty wolny niezajęty opróżnić
    - zająć zajmować zajęty zajmie okupować obsadzić
    - blokować zablokować blok blokada zagrodzić zatarasować
    - łączyć połączyć złączyć scalić połączony ciągły
    - otoczyć otaczać okrążyć okrążać kocioł odciąć odcięty izolowany
    - kontrola kontrolować panować przejąć przejmować opanować przejęcie
    # Players, talk, tournaments
    - wróg przeciwnik nieprzyjaciel wrogi rywal oponent nieprzyjacielski cudzy
    - sojusznik sojusz sprzymierzeniec przyjazny sojuszniczy sprzymierzony aliant
    - drużyna zespół team partner ekipa drużynowy
    - frakcja strona nacja państwo kraj naród mocarstwo
    - wspólny wspólnie razem współpraca kooperacja kooperacyjny koop
    - powiedzieć mówić ogłosić ogłaszać deklarować zadeklarować deklaracja poinformować zapowiedzieć
    - rozmawiać rozmowa gadać komunikacja komunikować dyskutować naradzać konsultować
    - pytać zapytać spytać pytanie żądać zażądać
    - podpowiedź podpowiadać wskazówka porada doradzać sugerować
    - zgadywać zgadnąć odgadnąć odgadywać typować
    - zgoda zgodzić zgadzać uzgodnić akceptować zaakceptować zatwierdzić
    - odmówić odmawiać odmowa sprzeciw weto
    - głos głosować zagłosować
    - wątpliwość błąd literówka errata
    - błąd błędny pomyłka pomylić omyłkowo źle nieprawidłowy niepoprawny niechcący
    - poprawny prawidłowy właściwy ważny zgodny
    - poprawić poprawiać naprawić skorygować korekta sprostować
    - zapomnieć zapominać zapomniany przeoczyć przegapić pominąć
    - oszukiwać oszukać oszustwo kantować oszust cheat nieuczciwy
    - kłamać skłamać kłamstwo blef blefować
    - celowo umyślnie specjalnie świadomie celowy umyślny rozmyślnie
    - sędzia arbiter sędziować organizator judge
    - kara ukarać karać karny sankcja ostrzeżenie upomnienie
    - dyskwalifikacja zdyskwalifikować wykluczyć wykluczać dq ban zbanowany
    - spór kłótnia kłócić sporny protest odwołanie apelacja reklamacja
    - turniej zawody mistrzostwa liga rozgrywki
    - ranking klasyfikacja miejsce lokata tabela
    - parowanie kojarzenie paring pairing szwajcarski drabinka
    - spóźnić spóźniać nieobecny nieobecność niestawienie
    - zwlekać przeciągać przedłużać opóźniać stalling
    - zapisać zapisywać zapis notować zanotować notatka notatek
    - dotknąć dotykać dotknięty dotyk
    - koszulka koszulek protektor sleeve
    - telefon komórka smartfon elektroniczny urządzenie
    # Combat
    - atak szturm zaatakować natarcie nacierać napaść uderzyć napastnik
    - bronić obrona obrońca obronny obronić
    - walka walczyć bitwa starcie bój potyczka bojowy bitew
    - wręcz zwarcie melee kontakt związany
    - szarża szarżować zaszarżować charge
    - strzelać strzał ostrzał ostrzeliwać ogień strzelić wystrzelić ostrzelać ognia
    - trafić trafienie trafiać celny hit
    - pudło spudłować chybić chybiać nietrafiony niecelny
    - cel celować wycelować namierzyć namierzać target
    - obrażenia rana ranny ranić zranić uszkodzenie uszkodzić dmg damage
    - eliminacja wyeliminować zniszczyć zabić ginąć niszczyć eliminować zabijać zabity
    - śmierć umrzeć umierać zginąć ginąć martwy poległy umrze zmarły
    - bić zbić bicie zbijać bije zbity
    - życie zdrowie żywotność wytrzymałość hp pż pw
    - leczyć wyleczyć uleczyć uzdrowić regeneracja leczenie heal medyk
    - naprawa naprawić naprawiać remont odbudować zreperować
    - wskrzesić wskrzeszać ożywić odrodzić respawn
    - siła silny moc potęga mocny
    - osłabić osłabiać słaby zredukowany redukcja debuff
    - stosunek proporcja przewaga szanse
    - pancerz zbroja opancerzenie tarcza armor save sejw
    - przebić przebicie przebijać penetracja przeciwpancerny ppanc
    - osłona chronić ochrona osłaniać zasłona cover kryjówka schronienie
    - unik unikać uniknąć uchylić zapobiec zapobiegać
    - odporny odporność niewrażliwy immunitet nietykalny
    - kontratak kontratakować przeciwnatarcie kontruderzenie oddać odwet
    - wsparcie wspierać wesprzeć pomoc pomagać pomoże asysta support
    - widzieć widoczność widoczny widok widzenia widać wzrok los
    - zasłaniać zasłonić przesłaniać przeszkoda niewidoczny
    - wykryć wykrywać zauważyć dostrzec wypatrzyć zwiad rozpoznanie obserwator
    - zasadzka zaskoczenie zaskoczyć znienacka skradać maskowanie kamuflaż
    - broń oręż uzbrojenie uzbrojony
    - amunicja pocisk nabój ammo przeładować
    - wybuch eksplozja wybuchać wysadzić granat bomba odłamki
    - morale panika panikować strach odwaga załamanie złamany
    - dezorganizacja zdezorganizowany rozbity rozproszony przygwożdżony przyduszony
    - zebrać mobilizować zmobilizować reorganizacja przegrupować rally
    - ogłuszyć oszołomiony nieprzytomny sparaliżowany unieruchomiony stun
    - zmęczenie zmęczony wyczerpany wyczerpanie
    - jeniec niewola pojmać schwytać złapać więzień uwięzić
    # Forces
    - jednostka żeton oddział jednostek formacja unit
    - armia wojsko wojska siły żołnierz
    - piechota piechur pieszy piechociarz strzelec
    - kawaleria jazda konnica jeździec koń konny wierzchowiec
    - czołg pancerny tank pancerka
    - pojazd wóz samochód ciężarówka transporter zmotoryzowany zmechanizowany
    - działo armata artyleria artyleryjski haubica moździerz bateria arta
    - karabin km ckm rkm kaem maszynowy
    - samolot lotnictwo bombowiec lotniczy myśliwiec powietrzny
    - nalot bombardować zbombardować bombardowanie bombowy
    - przeciwlotniczy plot opl flak zestrzelić
    - lecieć latać polecieć lot przelecieć przelot wlecieć
    - statek okręt łódź łódka flota marynarka morski
    - płynąć pływać żeglować przepłynąć popłynąć rejs żegluga
    - zatopić zatapiać tonąć zatonąć utonąć utopić
    - desant lądować wylądować inwazja zrzut spadochroniarz
    - transport przewozić przewieźć wieźć przewóz pasażer ładunek
    - wsiąść wsiadać załadować załadunek zaokrętować
    - wysiąść wysiadać wyładować rozładować wyładunek wyokrętować
    - dowódca lider wódz generał oficer przywódca dowodzić sztab hq
    - rozkaz komenda polecenie rozkazać
    - saper inżynier inżynieryjny saperski pionier
    - posiłki wzmocnienie uzupełnienia rezerwa odwód
    - rekrutować werbować zwerbować zrekrutować zaciąg rekrutacja wynająć
    - weteran elita elitarny doświadczony gwardia
    - zaopatrzenie zaopatrywać zaopatrzyć dostawa logistyka paliwo supply
    - stos stack stackować grupowanie piętrzenie koncentracja
    - strefa zoc zok sk
    # Terrain and weather
    - teren terenowy podłoże krajobraz
    - las lesie leśny drzewo puszcza zalesiony dżungla
    - góra górze wzgórze górka górski wzniesienie pagórek zbocze stok
    - wysokość poziom piętro wysoki kondygnacja
    - rzeka rzeczka strumień potok rzeczny kanał
    - most przeprawa bród przeprawić forsować sforsować
    - morze morski ocean woda wodny jezioro
    - wybrzeże brzeg plaża przybrzeżny port przystań
    - bagno bagien mokradła moczary błoto podmokły
    - równina otwarty czysty płaski łąka
    - droga dróg szosa trakt szlak ścieżka trasa ulica
    - kolej kolejowy pociąg tory
    - miasto mieście miejski miasteczko wieś wsi wioska osada zabudowa
    - fortyfikacja umocnienie fort twierdza bunkier zamek forteca schron
    - okop okopać transzeja szaniec
    - mur ściana płot ogrodzenie barykada zapora zasieki
    - oblężenie oblegać oblężony oblężniczy
    - mina minowy zaminować rozminować pułapka
    - pogoda pogodowy deszcz śnieg mgła burza sztorm atmosferyczny
    - noc nocny ciemność ciemno zmrok mrok
    - pożar płonąć palić podpalić spalić ogień płomień
    - dym dymny zadymić zadymienie
    # Role-playing and magic
    - postać postaci bohater heros bg
    - mistrz mg gm dm prowadzący narrator
    - potwór stwór bestia istota kreatura stworzenie mob
    - czar zaklęcie magia magiczny czarować spell
    - mag czarodziej czarownik czarnoksiężnik
    - przywołać przyzwać przyzywać wezwać wzywać summon
    - przedmiot ekwipunek wyposażenie sprzęt item plecak
    - nieść nosić udźwig ciężar waga obciążenie dźwigać
    - doświadczenie exp xp pd poziom level lvl awans
    - odpoczynek odpoczywać odpocząć spać sen
    - trucizna zatruty zatruć zatrucie jad
    - mikstura eliksir napój potka
    # Small numbers and everyday words
    - zero 0 zerowy
    - jeden 1 jedna jedynka pojedynczy
    - dwa 2 dwie dwóch dwoje dwoma dwójka dwóm dwu
    - trzy 3 trzech troje trzema trójka trzem
    - cztery 4 czterech czworo czterema czwórka
    - pięć 5 pięciu pięcioro piątka
    - sześć 6 sześciu sześcioro szóstka
    - siedem 7 siedmiu siódemka
    - osiem 8 ośmiu ósemka
    - dziewięć 9 dziewięciu dziewiątka
    - dziesięć 10 dziesięciu dziesiątka
    - oba obie obu obaj obydwa obydwie oboje
    - osobno oddzielnie osobny oddzielny niezależnie pojedynczo
    - duży wielki ogromny rozmiar wielkość
    - dzień dni dnia doba dzienny
    - otworzyć otwierać otwarty odblokować
    - zamknąć zamykać zamknięty zamknięcie
