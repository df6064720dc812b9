strings:
  chart:
    damaged: Danneggiato
    yours: dalla tua tabella
    full: Piena
    most: Al massimo {{most}}
    round:
      up: '{{share}}, per eccesso'
      down: '{{share}}, per difetto'
      nearest: '{{share}}, all’intero più vicino'
    year: Fazione, anno
    otherWeather: Altro meteo
    cap: '{{box}}: limita anche l’intero turno'
    headings: 'Intestazioni rimaste, non allineate alle cifre: {{headings}}.'
