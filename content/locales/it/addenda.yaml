strings:
  addenda:
    question: Domanda
    erratum: Errata corrige
    house-rule: Regola della casa
    unofficial: non ufficiale
    source: 'Fonte:'
    questions_one: '{{count}} domanda'
    questions_other: '{{count}} domande'
