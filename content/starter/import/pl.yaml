# The words of the pages and strings that "vademecum import --into" writes.
attack: Atak
defence: Obrona
columnValue: Kolumna
rowValue: Wiersz
line: Linia
shift: Przesunięcie kolumny
modifier: Modyfikator rzutu
attacker: Atakujący
defender: Obrońca
roll: Rzut
odds: Stosunek sił
difference: Atak − obrona
percentage: Atak jako % obrony
result: Wynik
undescribed: Jeszcze nie opisano.
reach: 'Wyrzuć # lub więcej.'
success: Sukces
failure: Porażka
succeeds: Rzut osiąga wymaganą wartość.
fails: Rzut jest za niski.
stayUnder: 'Wyrzuć # lub mniej.'
staysUnder: Rzut nie przekracza wymaganej wartości.
goesOver: Rzut jest za wysoki.
description: Wpisz wartości i odczytaj wynik.
results: Wyniki
home: Tabele i zasady pod ręką.
edgesTitle: Poza tym krańcem tabeli nie ma wyniku
edgesText: Tabela nie mówi, co się wtedy dzieje, a autor tej strony jeszcze tego nie ustalił. Sprawdź w instrukcji gry.
diceTitle: Rodzaj kości to tylko przypuszczenie
stepsTitle: Dla wartości między dwoma nagłówkami używa się niższego
assumed: Tak założono przy imporcie tabeli. Instrukcja gry może stanowić inaczej.
effect: Efekt
modifiers: Modyfikatory
date: Data
yearsTitle: Zakres lat to tylko przypuszczenie
modifiersTitle: Sposób działania tego modyfikatora to tylko przypuszczenie
