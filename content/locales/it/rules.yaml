strings:
  rules:
    citedBy: 'Citata in'
