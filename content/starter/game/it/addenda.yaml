# yaml-language-server: $schema=../../../schemas/strings.json
# Domande, errata e regole della casa. Ogni voce indica la sua regola come pagina#ancora e ha lo stesso id in tutte le lingue.
# "vademecum import-questions" ne aggiunge altre da un foglio di calcolo.
addenda:
  - id: attack-over-bridge
    rule: combat#modifiers
    kind: question
    title: Il fiume conta anche se attacco attraverso un ponte?
    text: Sì. Il ponte aiuta solo il movimento (vedi 3.2.1).
    source: L’autore
  - id: red-sets-up-first
    rule: basics#setup
    kind: erratum
    text: Schiera per primo il Rosso, non il Blu. Il Blu gioca comunque per primo (vedi 2.1).
    source: Seconda edizione
  - id: sudden-victory
    rule: victory#winning
    kind: house-rule
    title: Vittoria automatica
    text: Chi controlla tutti e quattro i paesi alla fine di un turno vince subito.
    source: Il club del giovedì
