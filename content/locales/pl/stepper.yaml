strings:
  stepper:
    back: Wstecz
    next: Dalej
    progress: Krok {{step}} z {{steps}}
  guided:
    open: Sprawdź na własnych liczbach
