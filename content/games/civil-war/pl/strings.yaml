title: Wojna secesyjna
summary: Przebieg tury i asystent tury do gry na szczeblu korpusów, prawdopodobnie figurkowej.

notes:
  failed-order:
    title: Korpus, który nie zdał testu rozkazu, liczy się jako aktywowany
    text: Arkusz nie mówi, co następuje po niezdanym teście. Uznajemy go za aktywację tego korpusu, więc w tej turze nie można go wybrać ponownie.
  pending-reaction:
    title: Po zdanym teście reakcji rozkaz czeka na wykonanie; po niezdanym korpus pozostaje wolny
    text: Późniejsze wykonanie tego rozkazu jest aktywacją korpusu w tej turze, dlatego reakcję proponujemy tylko korpusom, które są jeszcze wolne. Po niezdanym teście korpus aktywuje się zwyczajnie. Arkusz mówi jedynie, że gracz B może wybrać korpus, który zdał test.
  both-react:
    title: Gracz A może reagować tak samo jak gracz B
    text: Arkusz opisuje tylko reakcje gracza B, ale jego aktywacje przebiegają według tych samych kroków. Gdy więc atakuje B, korpus gracza A może zareagować i później wykonać swój rozkaz.
  keep-initiative:
    title: Na utrzymanie inicjatywy rzuca tylko gracz A i tylko wtedy, gdy obu stronom został jakiś korpus
    text: Część tego kroku jest nieczytelna. Przyjmujemy jeden rzut na turę, po dowolnej aktywacji gracza A. Rezygnacja nie zużywa rzutu, a sukces daje jedną dodatkową aktywację.
  corps-in-a-row:
    title: Strona, której zostały korpusy, aktywuje je jeden po drugim
    text: Według arkusza gracze działają na zmianę aż do aktywowania wszystkich korpusów. Arkusz nie mówi, co zrobić, gdy jednej stronie skończą się wcześniej.
  initiative-roll:
    title: Jak się rzuca na inicjatywę
    text: 'Arkusz nie podaje kostek, modyfikatorów ani sposobu rozstrzygania remisów. Rzućcie zgodnie z instrukcją gry: asystent pyta tylko, kto wygrał.'
  order-test:
    title: Jak się testuje rozkaz i reakcję
    text: Arkusz nie podaje kostek ani wymaganego wyniku i nie mówi, co robi korpus po niezdanym teście. Asystent pyta tylko, czy test został zdany.
  keep-roll:
    title: Ile trzeba wyrzucić, by utrzymać inicjatywę
    text: Arkusz nie podaje kostek ani wymaganego wyniku. Asystent pyta tylko, czy rzut się udał.
  pin-removal:
    title: Czy przygwożdżenie znika automatycznie, czy po teście
    text: Arkusz podaje tylko nazwę tego kroku. Nie mówi, czy obejmuje on każdą przygwożdżoną jednostkę. Zajrzyj do instrukcji gry.
  reorganisation-tests:
    title: Jak się testuje zbieranie, wytrzymałość i morale armii
    text: Arkusz wymienia te kroki, ale nie podaje kostek, wymaganych wyników ani skutków.
