phases:
  f1:
    title: Faza inicjatywy
  f2:
    title: Faza patroli
    question: Czy na stole są jakieś patrole?
  f3:
    title: Faza dowodzenia
  f4:
    title: Faza aktywacji
  f5:
    title: Faza reorganizacji

steps:
  f1-1:
    title: Odzyskanie kostek dowodzenia
    text: Obaj gracze odzyskują swoje kostki dowodzenia.
  f1-2:
    title: Dobranie kart bitewnych
    text: Obaj gracze dobierają karty bitewne.
  f1-3:
    title: Rzut na inicjatywę
    text: Rzućcie na inicjatywę. Kto ją zdobędzie, jest w tej turze graczem A, a jego przeciwnik – graczem B.
  f2:
    title: Ruch patroli
    text: Gracze na zmianę przesuwają wszystkie znaczniki patroli; zaczyna gracz A. Jeśli na stole nie ma patroli, pomińcie tę fazę.
  f3-1:
    title: Ruch generałów
    text: Obaj gracze mogą przesunąć generałów. Generał może też ruszyć się później, razem ze swoim korpusem lub dywizją.
  f3-2:
    title: Wyłożenie znaczników rozkazów
    text: Każdy dowódca korpusu dostaje od swojego gracza jeden znacznik rozkazu, położony obok niego rewersem do góry.
  f4-1:
    title: Aktywacja korpusu
    text: Aktywny gracz (na początku jest nim gracz A) wybiera korpus i odsłania jego znacznik rozkazu. Przeprowadza test rozkazu, a potem wykonuje rozkaz.
  f4-2:
    title: Kanonada i ogień kontrbateryjny
    text: Zanim dojdzie do jakiegokolwiek ataku, aktywny gracz prowadzi kanonadę, a przeciwnik odpowiada ogniem kontrbateryjnym.
  f4-3:
    title: Ataki i reakcje
    text: Aktywny gracz deklaruje, które jednostki korpusu atakują. Przeciwnik może wydać zaatakowanemu korpusowi rozkaz w reakcji, przetestować go i zadeklarować reakcje. Potem rozstrzyga się ataki i walki.
  f4-4:
    title: Pozostałe ruchy
    text: Aktywny korpus wykonuje resztę ruchów. Jeśli nie atakował, może przed ruchem albo po nim przeprowadzić kanonadę, a przeciwnik może odpowiedzieć ogniem kontrbateryjnym.
  f4-5:
    title: Utrzymanie inicjatywy
    text: Raz na turę, po jednej ze swoich aktywacji, gracz A może rzucić na utrzymanie inicjatywy. Udany rzut pozwala mu aktywować kolejny korpus (F4.1–F4.4). Potem, a także po nieudanym rzucie, przejdźcie do F4.6.
  f4-6:
    title: Kolej gracza B
    text: 'Gracz B ma wybór: wykonuje rozkaz korpusu, który zdał test reakcji (tylko F4.2 i F4.3), albo przeprowadza pełną aktywację innego korpusu (F4.1–F4.4).'
  f4-7:
    title: Na zmianę do ostatniego korpusu
    text: Po korpusie gracza B znów przychodzi kolej gracza A. Gracze aktywują korpusy na zmianę, dopóki którykolwiek czeka na aktywację.
  f5-1:
    title: Zdjęcie przygwożdżenia
    text: Obaj gracze rozpatrują zdejmowanie przygwożdżenia. Arkusz nie mówi, czy jest ono automatyczne.
  f5-2:
    title: Zbieranie jednostek i odzyskanie zwartości
    text: Obaj gracze zbierają rozbite jednostki i przywracają oddziałom zwartość.
  f5-3:
    title: Test wytrzymałości dywizji
    text: Obaj gracze testują wytrzymałość swoich dywizji.
  f5-4:
    title: Sprawdzenie morale armii
    text: Obaj gracze sprawdzają morale swoich armii.
  f5-5:
    title: Zdjęcie znaczników rozkazów
    text: Zdejmijcie ze stołu znaczniki rozkazów. Na tym kończy się tura.
