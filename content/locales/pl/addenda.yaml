strings:
  addenda:
    question: Pytanie
    erratum: Errata
    house-rule: Zasada domowa
    unofficial: nieoficjalna
    source: 'Źródło:'
    questions_one: '{{count}} pytanie'
    questions_few: '{{count}} pytania'
    questions_many: '{{count}} pytań'
    questions_other: '{{count}} pytania'
