strings:
  offline:
    saving: Zapisywanie do użytku offline…
    ready: Dostępne offline
    failed: Jeszcze niedostępne offline
    update: Nowa wersja
    apply: Zaktualizuj
    later: Później
    missing: 'Jeszcze niedostępne offline: {{names}}'
    stuck: Nie udało się zaktualizować zapisanej kopii, więc te zasady mogą być nieaktualne.
    live: Nie udało się zaktualizować kopii offline, więc czytasz stronę w wersji online.
    moved: Serwis zmienił adres, więc te zasady mogą być nieaktualne. Zrób kopię zapasową zapisanych gier, aby je przenieść.
    gone: Pod tym adresem nie ma już serwisu. Czytasz zapisaną kopię, która może być nieaktualna.
    backUp: Zrób kopię zapasową
    follow: Przejdź pod nowy adres
    openLive: Otwórz stronę online
  wait:
    busy: Wczytywanie…
    failed: Nie udało się wczytać.
    outdated: Zaktualizuj do nowej wersji, aby to wczytać.
    retry: Spróbuj ponownie
  notFound:
    title: Nie znaleziono strony
    text: Pod tym adresem nic nie ma. Link może być nieaktualny albo błędnie wpisany.
  notSaved:
    title: Brak połączenia
    text: Ta strona nie jest zapisana na urządzeniu. Każdy język zapisuje się, gdy pierwszy raz otworzysz go z dostępem do sieci; pliki PDF zawsze wymagają połączenia. Możesz czytać dalej w zapisanym języku.
