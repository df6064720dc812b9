strings:
  addenda:
    question: Question
    erratum: Erratum
    house-rule: House rule
    unofficial: not official
    source: 'Source:'
    questions_one: '{{count}} question'
    questions_other: '{{count}} questions'
