strings:
  stepper:
    back: Wstecz
    next: Dalej
    progress: Krok {{step}} z {{steps}}
