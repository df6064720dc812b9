strings:
  chart:
    damaged: Dañado
    yours: de tu propia tabla
    full: Completa
    most: '{{most}} como máximo'
    round:
      up: '{{share}}, redondeando hacia arriba'
      down: '{{share}}, redondeando hacia abajo'
      nearest: '{{share}}, al entero más próximo'
    year: Bando, año
    otherWeather: Otro clima
    cap: '{{box}}: limita además todo el turno'
    headings: 'Encabezados que se conservan, sin correspondencia con las cifras: {{headings}}.'
  aid:
    undo: Deshacer
    copyLink: Copiar enlace
    mend: Corrige el campo marcado.
  allowance:
    start: Escribe el valor de la unidad.
  ownGrid:
    complete: Complétala con tu propia tabla
    column: Columna {{number}} ({{label}})
    cell: '{{row}}, columna {{number}}'
    hint: Pon nombre a las columnas y rellena lo que falta. Se guarda en este navegador y no se usa para ningún cálculo.
    key: Una casilla vacía es un dato perdido.
    keyYours: En cursiva, datos de tu tabla.
  budget:
    left: Quedan
    newTurn: Nuevo turno
    newTurnHint: 'Nuevo turno: revisa la fecha y el clima.'
    otherMonths: La fecha no cae en estos meses.
    source:
      no-date: Elige la fecha o escribe las dos casillas de tu propia tabla.
      no-row: La tabla no tiene fila para este bando y esta fecha. Si la tuya sí, escribe sus dos casillas.
      lost: Escribe las dos casillas de tu propia tabla. Quedarán guardadas.
      confirmed: La tabla da {{pair}}, y la hoja original lo confirma.
      unconfirmed: En la tabla leemos {{pair}}. Si la tuya dice otra cosa, corrígelo.
      own: 'Tus propias casillas: {{pair}}.'
    useChart: Usar el {{pair}} de la tabla
    key: Cada par es casilla 1/casilla 2. Los pares en negrita están confirmados, † señala una interpretación nuestra y las casillas vacías se han perdido.
