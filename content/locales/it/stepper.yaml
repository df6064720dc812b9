strings:
  stepper:
    back: Indietro
    next: Avanti
    progress: Passo {{step}} di {{steps}}
