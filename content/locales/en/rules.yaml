strings:
  rules:
    citedBy: 'Cited in'
