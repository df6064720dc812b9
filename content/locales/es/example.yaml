strings:
  replay:
    label: Ejemplo de juego
    reconstructed: Mapa reconstruido
    invented: Posición inventada
    losses: 'Bajas: {{losses}}'
    whole: Ver el mapa entero
    inWords: El mapa en palabras
    map:
      hex: hexágono {{hex}}
      square: casilla {{hex}}
      reduced: cara reducida
      removed: fuera del mapa
      defence: defensa {{defence}}
      noDefence: defensa desconocida
      spent: cara gastada
      pinned: marcador de fijado
      eliminated: unidad eliminada
      range: distancia {{range}} ({{unit}})
    activate: 'Nueva activación: {{side}}.'
    unpin: Se quitan los marcadores de fijado.
    move: '{{unit}}: mueve a {{hex}}.'
    flip: '{{unit}}: se voltea.'
    restore: '{{unit}}: vuelve a su cara anterior.'
    remove: '{{unit}}: se retira del mapa.'
    withdraw: '{{unit}}: sale del mapa.'
    change: '{{unit}}: ahora tiene {{figures}}.'
    mark: '{{unit}}: recibe el marcador «{{marker}}».'
    unmark: '{{unit}}: pierde el marcador «{{marker}}».'
    point: 'Se señala: {{at}}.'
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
    unfired: '{{unit}} → {{target}}: este disparo no llegó a hacerse, así que no hay tirada que comprobar.'
    unchanged: '{{target}} sigue igual: {{state}}.'
    open: Tú decides
    unrolled: Antes de la tirada
    noResult: Sin resultado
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
      more: Esta tirada pide dados que el ejemplo no da. Elígelos tú.
    reaches_one: '{{unit}}: ¿llega a {{count}} hexágono?'
    reaches_other: '{{unit}}: ¿llega a {{count}} hexágonos?'
    answers:
      'true': Sí
      'false': No
    whatIf: ¿Y si…?
    invite: Cambia un dado y la partida seguirá desde ahí.
    try: Cambia un dado para ver el resultado real.
    follows: El resultado es el mismo, así que el ejemplo sigue como el original.
    stopped: El ejemplo original se detiene aquí
    leaves: El ejemplo original sigue a partir de «{{result}}», así que ya no vale. Tu resultado no se aplica al mapa.
    left: Con tus dados el ejemplo original ya no vale, así que el mapa se queda como estaba.
    changed: Estás en tu propia variante.
    reset: Volver al original
    waits: Este paso depende de una pregunta pendiente en «{{step}}».
    failed: No se han podido cargar las variantes, así que ves el original. Comprueba la conexión.
    answer: Responder
    badDice: El enlace trae una tirada imposible con estos dados, así que se ignora.
    resolver: Abrir este disparo en la calculadora
  board:
    between: entre {{one}} y {{other}}
    terrain:
      forest: Bosque
      woods: Arboleda
      town: Pueblo
      village: Aldea
      city: Ciudad
      fort: Fortificación
      hill: Colina
      rough: Terreno abrupto
      mountain: Montaña
      swamp: Pantano
      desert: Desierto
      water: Agua
      river: Río
      stream: Arroyo
      ridge: Cresta
      wall: Muro
      road: Carretera
      track: Camino
      railway: Ferrocarril
  guided:
    resolver: Abrir en la calculadora
