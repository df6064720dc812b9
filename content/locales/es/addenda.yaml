strings:
  addenda:
    question: Pregunta
    erratum: Fe de erratas
    house-rule: Regla casera
    unofficial: no oficial
    source: 'Fuente:'
    questions_one: '{{count}} pregunta'
    questions_other: '{{count}} preguntas'
