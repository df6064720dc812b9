strings:
  play:
    undo: Deshacer
    redo: Rehacer
    undone: 'Deshecho: {{what}}'
    redone: 'Rehecho: {{what}}'
    done: Entrada del historial corregida.
    withEntry: '{{what}} y su entrada del historial'
    deeds:
      throw: la tirada
      step: el cambio de fase
      move: el cambio de tabla
      split: conservar ambos combates
      amend: la corrección del historial
    trial: Prueba
    use: Usar en mi partida
    leave: Volver a mi partida
    left_one: '{{name}}: queda {{count}}'
    left_other: '{{name}}: quedan {{count}}'
    newTurn: Nuevo turno
    close: Listo
    copyLink: Copiar enlace
