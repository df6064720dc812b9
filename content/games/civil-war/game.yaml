format: 1
original: pl
accent: '#5b3f8c'
pages: [turn, tracker, example, rulings]
