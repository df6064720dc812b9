# yaml-language-server: $schema=../../../schemas/strings.json
# Questions, errata and house rules. Each names its rule as page#anchor, and keeps its id in every language.
# "vademecum import-questions" adds more from a spreadsheet.
addenda:
  - id: attack-over-bridge
    rule: combat#modifiers
    kind: question
    title: Does the river still count if I attack over a bridge?
    text: Yes. A bridge helps only movement (see 3.2.1).
    source: The designer
  - id: red-sets-up-first
    rule: basics#setup
    kind: erratum
    text: Red sets up first, not Blue. Blue still plays first (see 2.1).
    source: Second printing
  - id: sudden-victory
    rule: victory#winning
    kind: house-rule
    title: Sudden victory
    text: A player who holds all four towns at the end of a turn wins at once.
    source: The Thursday club
