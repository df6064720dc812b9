strings:
  stepper:
    back: Anterior
    next: Siguiente
    progress: Paso {{step}} de {{steps}}
