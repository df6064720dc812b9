strings:
  replay:
    label: Ejemplo de juego
    reconstructed: Mapa reconstruido
    losses: 'Bajas: {{losses}}'
    inWords: El mapa en palabras
    map:
      hex: hexágono {{hex}}
      defence: defensa {{defence}}
      noDefence: defensa desconocida
      spent: cara gastada
      pinned: marcador de fijado
      eliminated: unidad eliminada
      range: distancia {{range}} ({{unit}})
    activate: 'Nueva activación: {{side}}.'
    unpin: Se quitan los marcadores de fijado.
    move: '{{unit}}: mueve a {{hex}}.'
    stay:
      pinned: '{{unit}}: no puede mover, porque la unidad está fijada.'
      eliminated: '{{unit}}: ya no está en el mapa.'
      fired: '{{unit}}: no puede mover después de disparar.'
      too-far: '{{unit}}: no está junto al hexágono al que se dirigía.'
      inactive: '{{unit}}: no puede mover en la activación enemiga.'
    range: Distancia {{range}}
    defence: defensa {{defence}}
    standIn: defensa {{defence}} (supuesta)
    dice: 'Dados: {{dice}}'
    die: Dado {{number}}
    declared: Disparo declarado
    noShot: No hay disparo
    open: Tú decides
    obstacles:
      firer-gone: La unidad que iba a disparar ha sido eliminada.
      target-gone: El objetivo ya ha sido eliminado.
      no-new-hex: El objetivo no ha entrado en otro hexágono, así que no hay más fuego de oportunidad.
      has-fired: Esta unidad ya ha disparado en esta activación.
      out-of-range: El objetivo está fuera de su alcance.
      off-table: La tabla no da resultado para este disparo.
    asks:
      reach: La hoja no dice si esta unidad dispara tan lejos.
      dice: Este disparo no está en el ejemplo original. Elige sus dados.
      defence: El resultado depende de la defensa de la cara gastada, que no está en la hoja. Escríbela.
    reaches_one: '{{unit}}: ¿llega a {{count}} hexágono?'
    reaches_other: '{{unit}}: ¿llega a {{count}} hexágonos?'
    answers:
      'true': Sí
      'false': No
    whatIf: ¿Y si…?
    invite: Cambia un dado y la partida seguirá desde ahí.
    changed: Estás en tu propia variante.
    reset: Volver al original
    waits: Este paso depende de una pregunta pendiente en «{{step}}».
    failed: No se han podido cargar las variantes, así que ves el original. Comprueba la conexión.
    answer: Responder
    badDice: El enlace trae una tirada imposible con estos dados, así que se ignora.
    resolver: Abrir este disparo en la calculadora
  guided:
    resolver: Abrir en la calculadora
    open: Probar con tus cifras
    boxes: '{{side}}, {{date}}, {{weather}}: las casillas marcan {{boxes}}.'
    case: 'Caso {{number}}. {{label}}: {{spent}}.'
    tokens:
      free: Para todo el turno
      forfeit: Se pierden
  practice:
    needsScript: La práctica necesita JavaScript. Las tablas y los ejemplos se pueden leer sin él.
    table: Tabla
    intro: Resuélvelo con la tabla.
    score: 'Sin fallos: {{right}} de {{done}}'
    situation: La situación
    furtherRoll: Segunda tirada
    ask:
      column: ¿Qué columna se usa?
      lowest: ¿Qué hace falta en cada dado?
      highest: ¿Qué hace falta en el dado más alto?
      total: ¿Qué suma hace falta?
      result: ¿Cuál es el resultado?
    offTable: Fuera de la tabla
    right: 'Correcto: {{right}}'
    doubtful: '{{given}} no cuenta como fallo. La tabla da {{right}}, pero es dudoso.'
    ruling: '{{given}} no cuenta como fallo: sigue la otra interpretación. La nuestra da {{right}}.'
    wrong: No es {{given}}, sino {{right}}
    next: Otra situación
    resolver: Abrir en la calculadora
    unknownTable: Este juego no tiene ninguna tabla «{{table}}». Elige una de arriba.
    noDeal: No ha salido ninguna situación que esta tabla pueda resolver.
    failed: No se ha podido cargar esta tabla. Comprueba la conexión.
