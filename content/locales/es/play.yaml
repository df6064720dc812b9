strings:
  play:
    undo: Deshacer
    redo: Rehacer
    undone: 'Deshecho: {{what}}'
    redone: 'Rehecho: {{what}}'
    done: 'Guardado: {{what}}'
    withEntry: '{{what}} y su entrada del historial'
    deeds:
      throw: la tirada
      next: el paso al siguiente
      step: el cambio de fase
      move: el cambio de tabla
      split: conservar ambos combates
      newTarget: el nuevo objetivo
      newTurn: el nuevo turno
      fill: usar la prueba
      amend: la corrección del historial
    trial: Prueba
    use: Usar en mi partida
    leave: Volver a mi partida
    left: '{{name}}: {{left}}'
    newTurn: Nuevo turno
    close: Listo
    copyLink: Copiar enlace
