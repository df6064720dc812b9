strings:
  offline:
    saving: Zapisywanie do użytku offline…
    ready: Dostępne offline
    failed: Jeszcze niedostępne offline
    update: Nowa wersja
    apply: Zaktualizuj
    later: Później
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
