strings:
  chart:
    damaged: Dañado
    yours: de tu propia tabla
    full: Completa
    most: '{{most}} como máximo'
    round:
      up: '{{share}}, redondeando hacia arriba'
      down: '{{share}}, redondeando hacia abajo'
      nearest: '{{share}}, al entero más próximo'
    year: Bando, año
    otherWeather: Otro clima
    cap: '{{box}}: limita además todo el turno'
    headings: 'Encabezados que se conservan, sin correspondencia con las cifras: {{headings}}.'
