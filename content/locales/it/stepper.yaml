strings:
  stepper:
    back: Indietro
    next: Avanti
    progress: Passo {{step}} di {{steps}}
  guided:
    open: Prova con i tuoi numeri
