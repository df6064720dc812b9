strings:
  stepper:
    back: Anterior
    next: Siguiente
    progress: Paso {{step}} de {{steps}}
  guided:
    open: Probar con tus cifras
