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
    unfired: '{{unit}} → {{target}}: este disparo no llegó a hacerse, así que no hay tirada que comprobar.'
    unchanged: '{{target}} sigue igual: {{state}}.'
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
