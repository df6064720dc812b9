title: Ostrzał bezpośredni
summary: Czołgi i działa na heksach. Dwie kostki, by trafić, przygwoździć i zniszczyć, oraz przykład rozgrywki.
groups: { target: Cel }
inputs:
  range: { label: Odległość, hint: 'W heksach: licz heks celu, a nie własny.' }
  defence: { label: Obrona, hint: Zielona liczba widoczna teraz na żetonie celu. }
  pinned: { label: Przygwożdżony }
  moving: { label: W ruchu }
  spent: { label: Już osłabiony }
modifiers:
  range:
    label: Odległość
    rule: Każdy heks do celu, wliczając heks celu, ale nie heks strzelającego
  defence: { label: Obrona, rule: Każdy punkt zielonej liczby widocznej teraz na żetonie celu }
names: { miss: Pudło, hit: Trafienie, loss: Strata }
legend:
  miss: Wynik na co najmniej jednej kostce nie jest większy od odległości. Nic się nie dzieje.
  hit: Oba wyniki są większe od odległości, ale ich suma jest mniejsza niż obrona plus odległość. Cel w ruchu zostaje przygwożdżony.
  loss: Trafienie, w którym suma kostek wynosi co najmniej tyle, ile obrona plus odległość. Cel w pełni sił zostaje osłabiony, a w ruchu także przygwożdżony; cel już osłabiony jest eliminowany.
orders:
  unharmed: Cel wychodzi bez szwanku.
  no-loss: Cel nie ponosi straty.
  pinned: Zostaje przygwożdżony i kończy ruch.
  pin-ignored: Nie jest w ruchu, więc przygwożdżenie się pomija.
  flip: Żeton celu odwraca się na stronę osłabioną.
  eliminated: Cel był już osłabiony i zostaje wyeliminowany.
meanings:
  pinned: Zostaje przygwożdżony
  flip: Zostaje osłabiony
  eliminated: Zostaje wyeliminowany
resolver: { next: Następny strzał }
followUps: { closer: O heks bliżej }
notes:
  one-shot:
    title: Każda jednostka strzela raz we własnej aktywacji
    text: Arkusz pozwala na jeden strzał graczowi niemieckiemu, który ma jedną jednostkę, ale dwie jednostki radzieckie strzelają w tej samej aktywacji. Przyjmujemy, że limit to jeden strzał na jednostkę.
  pins-off:
    title: Przygwożdżenie mija na początku następnej aktywacji
    text: W arkuszu wszystkie znaczniki przygwożdżenia zdejmuje się na początku aktywacji niemieckiej, ale brak ogólnej zasady. Robimy tak na początku każdej aktywacji.
  spent-gun-defence:
    title: W przykładzie osłabione działo ma zastępczo obronę 5
    text: Arkusz nie podaje tej liczby, więc w kroku H używamy obrony działa w pełni sił. Rzut 12 z odległości 3 eliminuje je przy każdej obronie do 9 włącznie.
  maps:
    title: Mapy z przykładu się nie zachowały
    text: W naszej kopii arkusza został sam tekst. Mapa jest rekonstrukcją zgodną z podanymi w nim odległościami.
  spent-defence:
    title: Obrony strony osłabionej nie ma w arkuszu
    text: Arkusz podaje tylko obronę jednostek w pełni sił. Użyj zielonej liczby widocznej teraz na żetonie.
  terrain-effects:
    title: Wpływu terenu nie ma w arkuszu
    text: Przykład toczy się na otwartej przestrzeni. Wspomina o terenie blokującym widoczność, ale nie mówi, jaki to teren ani czy któryś chroni cel. Zajrzyj do instrukcji gry.
  soviet-ranges:
    title: Zasięgu jednostek radzieckich nie ma w arkuszu
    text: Z przykładu wynika tylko, że działo przeciwpancerne i T-34 sięgają co najmniej na 3 heksy, a KW-2 nie sięga na 4. Weź te wartości ze swojej gry.
tables:
  fire: { name: Strzał, rows: Niższa kostka − odległość, columns: Suma − odległość − obrona }
