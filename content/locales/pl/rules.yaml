strings:
  rules:
    citedBy: 'Przywołana w:'
