strings:
  chart:
    damaged: Damaged
    yours: from your own chart
    full: Full
    most: '{{most}} at most'
    round:
      up: '{{share}}, rounded up'
      down: '{{share}}, rounded down'
      nearest: '{{share}}, to the nearest whole'
    year: Side, year
    otherWeather: Other weather
    cap: '{{box}} also limits the whole turn'
    headings: 'Headings that survive, not in line with the figures: {{headings}}.'
