strings:
  storage:
    blocked: Ta przeglądarka blokuje zapis. Możesz grać dalej, ale zmiany przepadną po opuszczeniu strony.
    full: Brak miejsca na zapis. Możesz grać dalej, ale przed opuszczeniem strony zwolnij miejsce lub pobierz kopię zapasową.
    held: Zapisanych danych nie da się odczytać i brak miejsca, by je odłożyć. Pozostają nietknięte, więc bieżąca gra nie jest zapisywana.
    corrupt: Część zapisanych danych była uszkodzona. Ich kopia została odłożona.
    newer: Zapisane dane pochodzą z nowszej wersji strony. Ich kopia została odłożona.
    backup: Pobierz kopię zapasową
    manage: Zobacz zapisane dane
    awake: Nie wygaszaj ekranu
    awakeRefused: Ta przeglądarka nie pozwala wyłączyć wygaszania ekranu.
