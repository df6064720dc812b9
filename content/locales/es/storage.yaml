strings:
  storage:
    blocked: Este navegador no permite guardar. Puedes seguir jugando, pero los cambios se perderán al salir de esta página.
    full: No queda espacio para guardar. Puedes seguir jugando, pero libera espacio o descarga una copia antes de salir de esta página.
    held: Los datos guardados no se pueden leer y no hay espacio para apartarlos. Siguen intactos, así que lo que juegues ahora no se guarda.
    corrupt: Había datos guardados dañados. Se ha apartado una copia.
    newer: Los datos guardados son de una versión más reciente de este sitio. Se ha apartado una copia.
    unsaved: La partida no se está guardando
    unread: No se han podido leer algunos datos guardados
    leave: Lo último que has jugado no está guardado y se perderá si sales de esta página. ¿Salir de todos modos?
    advice: Haz una copia de tus partidas
    fragile: Este navegador puede borrar tus partidas guardadas, por ejemplo tras una semana sin visitas. Descarga una copia, o añade este sitio a la pantalla de inicio e importa allí la copia.
    dismiss: Cerrar
    backup: Descargar una copia
    manage: Ver los datos guardados
    awake: Mantener la pantalla encendida
    awakeRefused: Este navegador no permite mantener la pantalla encendida.
  saved:
    description: Los historiales, las partidas, los ajustes, los marcadores, las notas y tus propias tablas se quedan en este navegador. Descarga una copia para ponerlos a salvo o llevarlos a otro dispositivo.
    needsScript: Los datos guardados necesitan JavaScript.
    import: Importar una copia
    importHint: La copia, de hasta {{limit}} MB, se añade a lo que ya hay. Los datos sustituidos quedan apartados.
    imported: 'Copia importada. Tiradas nuevas en el historial: {{added}}.'
    replaced: 'Los datos sustituidos quedan apartados más abajo:'
    unchanged: No se ha cambiado nada.
    refused:
      too-large: El archivo ocupa más de {{limit}} MB.
      too-many: El archivo contiene más de {{most}} ajustes, cifras y marcadores.
      offline: No se han podido cargar las reglas para comprobar la copia.
      unreadable: No se ha podido abrir el archivo.
      not-a-backup: El archivo no es una copia de Vademecum o está incompleto.
      damaged: La copia está dañada en «{{part}}».
      newer: Esos datos necesitan una versión más reciente de este sitio.
      blocked: Este navegador no permite guardar.
      full: No hay espacio. Antes, descarga y descarta datos apartados, o borra un juego y descarta su copia.
      held: Antes, descarga y descarta los datos ilegibles de abajo.
    games: Qué hay guardado
    nothing: Todavía nada.
    log_one: '{{count}} tirada en el historial ({{last}})'
    log_other: '{{count}} tiradas en el historial (última: {{last}})'
    target: El hexágono o la unidad que se ataca
    tracker: Una partida en el asistente de turno
    settings: Ajustes, todos en su valor inicial
    charts: Tus cifras y recuentos de las tablas
    other: Datos de otra versión de este sitio
    unknownGame: Este juego no está en este sitio. Sus datos se conservan y van en las copias.
    openLog: Abrir el historial
    clear: Borrar
    cleared: Borrado. Queda una copia apartada más abajo.
    undo: Deshacer el borrado
    checking: Comprobando la copia…
    retry: Reintentar
    asks: 'Esta copia sustituirá:'
    asksHint: Lo sustituido queda apartado y podrás restaurarlo.
    replace: Importar y sustituir
    cancel: Cancelar
    change: '{{what}}: {{from}} → {{to}}'
    restored: Datos restaurados.
    differing: 'Tiradas a las que las tablas actuales dan otra respuesta: {{number}}. Se conservan tal como se anotaron.'
    faults:
      move: '{{title}}: la jugada {{where}} del asistente de turno, «{{text}}», no es posible en ese momento.'
      armies: '{{title}}: un bando del asistente de turno tiene demasiadas formaciones ({{text}}).'
      dice: '{{title}}: la tirada del {{where}} tiene dados que no corresponden a su tabla ({{text}}).'
      input: '{{title}}: la tirada del {{where}} tiene un valor que su tabla no admite ({{text}}).'
      result: '{{title}}: la tirada del {{where}} tiene un resultado que no existe en su tabla ({{text}}).'
      setting: '{{title}}: un ajuste tiene un valor que el juego no admite ({{text}}).'
      figure: '{{title}}: una tabla tiene una cifra que no admite ({{text}}).'
    older: ¿Han cambiado las reglas desde que hiciste la copia?
    olderHint: En ese caso puedes aceptarla tal cual. El historial queda como se anotó y el asistente propone seguir desde la última jugada válida.
    asItIs: Aceptarla tal cual
    turn: turno {{turn}}
    turnOf: turno {{turn}} de {{turns}}
    over: partida terminada
    moves_one: '{{count}} jugada'
    moves_other: '{{count}} jugadas'
    column: columna {{number}}
    confirmClear: ¿Borrar todo lo guardado de {{title}}? Quedará apartada una copia que podrás restaurar.
    confirmClearOwn: ¿Borrar la partida guardada de {{title}}? Sus tablas se conservan. Se aparta una copia, que podrás restaurar.
    confirmNoCopy: Puede que no haya espacio para apartar una copia. ¿Descargar una y borrar el juego de todos modos?
    discarded: Datos descartados. Puedes recuperarlos en esta pestaña hasta que la cierres o descartes otros.
    bringBack: Recuperarlos
    copies:
      title: Datos apartados
      corrupt: Datos dañados
      newer: Datos de una versión más reciente
      replaced: Sustituidos al importar o restaurar
      cleared: Datos borrados
      deleted: Tirada borrada del historial
      restarted: Sustituida por una partida nueva
      shared: Guardados por una versión anterior, aquí o en otro sitio de esta dirección
      inPlace: Descárgalos y luego descártalos para poder volver a guardar.
      download: Descargar
      restore: Restaurar
      discard: Descartar
      confirm: ¿Descartar estos datos? Descárgalos antes si pueden hacerte falta.
