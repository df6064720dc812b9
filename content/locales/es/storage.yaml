strings:
  storage:
    blocked: Este navegador no permite guardar. Puedes seguir jugando, pero los cambios se perderán al salir de esta página.
    full: No queda espacio para guardar. Puedes seguir jugando, pero libera espacio o descarga una copia antes de salir de esta página.
    held: Los datos guardados no se pueden leer y no hay espacio para apartarlos. Siguen intactos, así que lo que juegues ahora no se guarda.
    corrupt: Había datos guardados dañados. Se ha apartado una copia.
    newer: Los datos guardados son de una versión más reciente de este sitio. Se ha apartado una copia.
    backup: Descargar una copia
    manage: Ver los datos guardados
    awake: Mantener la pantalla encendida
    awakeRefused: Este navegador no permite mantener la pantalla encendida.
  saved:
    description: Los historiales, las partidas y los ajustes se quedan en este navegador. Descarga una copia para ponerlos a salvo o llevarlos a otro dispositivo.
    needsScript: Los datos guardados necesitan JavaScript.
    import: Importar una copia
    importHint: La copia, de hasta {{limit}} MB, se añade a lo que ya hay. Los datos sustituidos quedan apartados.
    imported: 'Copia importada. Tiradas nuevas en el historial: {{added}}.'
    replaced: Los datos sustituidos quedan apartados más abajo.
    unchanged: No se ha cambiado nada.
    refused:
      too-large: El archivo ocupa más de {{limit}} MB.
      unreadable: No se ha podido abrir el archivo.
      not-a-backup: El archivo no es una copia de Vademecum o está incompleto.
      damaged: La copia está dañada en «{{part}}».
      newer: Esos datos necesitan una versión más reciente de este sitio.
      blocked: Este navegador no permite guardar.
      full: No hay espacio para esa copia. Antes, borra los datos de un juego o descarta los apartados.
      held: Antes, descarga y descarta los datos ilegibles de abajo.
    games: Qué hay guardado
    nothing: Todavía nada.
    log_one: '{{count}} tirada en el historial ({{last}})'
    log_other: '{{count}} tiradas en el historial (última: {{last}})'
    tracker: Una partida en el asistente de turno
    settings: Ajustes
    charts: Tus cifras y recuentos de las tablas
    other: Datos de otra versión de este sitio
    unknownGame: Este juego no está en este sitio. Sus datos se conservan y van en las copias.
    openLog: Abrir el historial
    clear: Borrar
    cleared: Borrado. Puedes deshacerlo mientras no salgas de la página.
    undo: Deshacer
    copies:
      title: Datos apartados
      corrupt: Datos dañados
      newer: Datos de una versión más reciente
      replaced: Sustituidos al importar
      inPlace: Descárgalos y luego descártalos para poder volver a guardar.
      download: Descargar
      restore: Restaurar
      discard: Descartar
      confirm: ¿Descartar estos datos para siempre? Descárgalos antes si pueden hacerte falta.
  log:
    empty: Aún no han rodado los dados
    emptyHint: Resuelve un combate y aparecerá aquí, listo para reabrirlo cuando alguien pregunte «¿qué saqué?».
    count_one: '{{count}} tirada'
    count_other: '{{count}} tiradas'
    page: página {{page}} de {{pages}}
    manage: Guardar copia o borrar
    real: Dados reales
    rolled: Tirada hecha aquí
    noRoll: Sin tirada
    gone: Esta tabla ya no está en el sitio, así que no se puede reabrir la tirada.
    delete: Borrar
    deleted: Borrada
    undo: Deshacer
    newest: Últimas
    newer: Más recientes
    older: Más antiguas
    oldest: Primeras
