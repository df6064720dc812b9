# yaml-language-server: $schema=../../../schemas/strings.json
# Pytania, errata i zasady domowe. Każdy wpis wskazuje zasadę jako strona#kotwica i ma ten sam id we wszystkich językach.
# "vademecum import-questions" dodaje kolejne z arkusza.
addenda:
  - id: attack-over-bridge
    rule: combat#modifiers
    kind: question
    title: Czy rzeka się liczy, gdy atakuję przez most?
    text: Tak. Most pomaga tylko w ruchu (patrz 3.2.1).
    source: Autor gry
  - id: red-sets-up-first
    rule: basics#setup
    kind: erratum
    text: Pierwszy rozstawia się Czerwony, a nie Niebieski. Grę nadal zaczyna Niebieski (patrz 2.1).
    source: Drugie wydanie
  - id: sudden-victory
    rule: victory#winning
    kind: house-rule
    title: Automatyczne zwycięstwo
    text: Gracz, który na koniec tury kontroluje wszystkie cztery miasteczka, natychmiast wygrywa.
    source: Klub czwartkowy
