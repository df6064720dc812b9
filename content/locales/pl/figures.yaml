strings:
  chart:
    damaged: Uszkodzone
    yours: z twojej tabeli
    full: Pełny
    most: Najwyżej {{most}}
    round:
      up: '{{share}}, w górę'
      down: '{{share}}, w dół'
      nearest: '{{share}}, do najbliższej całości'
    year: Strona, rok
    otherWeather: Inna pogoda
    cap: '{{box}} ogranicza też całą turę'
    headings: 'Zachowane nagłówki, nieprzypisane do liczb: {{headings}}.'
