strings:
  pages:
    practice:
      title: Práctica
      description: Ponte a prueba con las tablas y descubre dónde fallas.
  search:
    names:
      practice: ejercicios, entrenar, practicar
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
    automatic: 'Fuera de la tabla no se tira: el resultado es {{result}}.'
    right: 'Correcto: {{right}}'
    doubtful: '{{given}} no cuenta como fallo. La tabla da {{right}}, pero es dudoso.'
    ruling: '{{given}} no cuenta como fallo: sigue la otra interpretación. La nuestra da {{right}}.'
    wrong: No es {{given}}, sino {{right}}
    next: Otra situación
    resolver: Abrir en la calculadora
    unknownTable: Este juego no tiene ninguna tabla «{{table}}». Elige una de arriba.
    noDeal: No ha salido ninguna situación que esta tabla pueda resolver.
    failed: No se ha podido cargar esta tabla. Comprueba la conexión.
