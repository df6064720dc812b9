strings:
  rules:
    citedBy: 'Przywołana w:'
    back: Wróć do poprzedniej zasady
    goTo: Przejdź do tej zasady
    fold: 'Zasady: {{title}}'
    allChapters: Wszystkie rozdziały
    prev: Poprzednia
    next: Następna
    number: Numer zasady
    go: Idź
    unknown: W tej instrukcji nie ma zasady {{number}}.
    sameNumber: 'Pod tym samym numerem:'
  printings:
    shown: 'Wydanie: {{label}}'
    changes: Co się zmieniło
    left: Ta strona została przeniesiona
    leftWhy: Należała do wcześniejszego wydania. Jej zasady są teraz gdzie indziej albo zostały usunięte.
    goOn: Przejdź dalej
