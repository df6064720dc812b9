strings:
  pages:
    changes:
      title: Cambios
      description: Lo que la última edición añade, elimina, mueve y redacta de otro modo.
  search:
    names:
      changes: novedades, nueva edición, versión
  changes:
    since: Lo que cambia en la edición {{label}} respecto a la anterior.
    between: Lo que cambia en la edición {{label}} respecto a la edición {{before}}.
    first: Esta es la primera edición que hay aquí, así que no hay con qué compararla.
    none: No ha cambiado ninguna regla.
    inOriginal: El texto de las reglas se muestra en el idioma original.
    added: Añadidas
    removed: Eliminadas
    moved: Movidas o renumeradas
    reworded: Modificadas
    earlier: Eliminadas antes
    was: 'Antes: {{place}}'
    goneIn: Eliminada en la edición {{label}}
    doubtful: Quizá sea otra regla
