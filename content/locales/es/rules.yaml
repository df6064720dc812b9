strings:
  rules:
    citedBy: 'Se cita en'
    back: Volver a la regla anterior
    goTo: Ir a esta regla
    fold: Reglas de {{title}}
    allChapters: Todos los capítulos
    prev: Anterior
    next: Siguiente
    number: Número de regla
    go: Ir
    unknown: Este reglamento no tiene la regla {{number}}.
    sameNumber: 'También con este número:'
  printings:
    shown: 'Edición: {{label}}'
    changes: Qué ha cambiado
    left: Esta página ha cambiado de sitio
    leftWhy: Era de una edición anterior. Sus reglas están ahora en otro lugar o se han eliminado.
    goOn: Continuar
