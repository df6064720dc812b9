strings:
  rules:
    citedBy: 'Se cita en'
