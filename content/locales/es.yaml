format: 1
name: Español
numbering:
  rules: >-
    regla* caso* sección secciones apartado* capítulo* artículo* art. cap. párrafo* punto norma* regulación regulaciones §
  parts: >-
    paso* fase* segmento* parte* apéndice* anexo* escenario*
  see: >-
    ver véase véanse vea cf. según en consulta consulte también excepción
  ranges: >-
    a al hasta
  lists: >-
    y o e u y/o
  units: >-
    hex* casilla* espacio* área* punto* pm pv turno* vez veces x dado* paso* unidad* columna* hora* minuto* segundo* día* semana* mes meses pulgada* cm mm m km metro* milla* tonelada* kg millones % " ″ ” ° ×
strings:
  site:
    name: Vademecum
    headline: Las reglas, a mano
    tagline: Consulta una regla, resuelve un combate sin errores, sigue un ejemplo paso a paso o imprime un resumen.
    skip: Saltar al contenido
    allGames: Todos los juegos
    rules: Reglas
    resolver: Calculadora
    saved: Partidas guardadas
    contents: Índice
    onThisPage: En esta página
    language: Idioma
    theme: Cambiar entre tema claro y oscuro
    copyRuleLink: Copiar el enlace a esta regla
    copied: Enlace copiado
    copyFailed: Copia el enlace de la barra de direcciones
    unofficial: Ayuda de juego no oficial. Los juegos pertenecen a sus editoriales.
    untranslated: Esta página aún no está traducida, así que estás leyendo el original.
    readOriginal: Leer el original
    footnotes: Notas
    backToText: Volver al texto
    needsScript: La calculadora necesita JavaScript. La tabla y las reglas de abajo se pueden leer sin él.
  standing:
    doubtful: Dudoso
    ruling: Interpretación
    lost: Laguna
  grid:
    table: Tabla
    roll: Tirada
    row: Fila
    result: Resultado
    needsCaption: Tiradas necesarias y probabilidades
    needs:
      lowest: Cada dado
      highest: Algún dado
      total: Total
  field:
    less: '{{label}}: uno menos'
    more: '{{label}}: uno más'
    plus: '{{label}}: sumar otro número'
    choose: Elige…
  problems:
    required: Falta este dato.
    not-a-number: Escribe un número o una suma, como 4+3.
    ambiguous: Es ambiguo. Escribe 1000 para mil, 1,1250 para un decimal o + para sumar.
    not-whole: Escribe un número entero.
    too-small: El mínimo es {{min}}.
    not-above: Debe ser mayor que {{min}}.
    too-large: El máximo es {{max}}.
    not-an-option: Ese valor no está entre las opciones. Elige una.
    not-a-flag: Solo puede ser sí o no. Vuelve a marcarlo.
    not-a-month: No es un año y un mes, como 1943-08.
    not-a-face: Este dado va del {{min}} al {{max}}.
  modifierLists:
    columns: Desplazamientos de columna (negativos, a la izquierda)
    rows: Desplazamientos de fila (negativos, hacia arriba)
    roll: Modificadores a la tirada
    value: Modificadores
    further: Modificadores a la segunda tirada
    rivals: '{{rule}} (no se suma a {{others}}: solo cuenta el más fuerte)'
    strengths: Cambios de fuerza
    units: Cambios por unidad
    highest: Modificadores al dado más alto
    each: Modificadores a cada dado
    per: por cada punto
    perOf: por cada punto de «{{label}}»
    every: por cada grupo completo de {{every}}
    everyOf: por cada grupo completo de {{every}} en «{{label}}»
    limit: limita la suma de los modificadores anteriores
    counted: ya incluido en la tabla
    multiplies: multiplica «{{label}}»
    round:
      down: se redondea hacia abajo
      up: se redondea hacia arriba
      nearest: se redondea al entero más cercano
  conditions:
    if: si {{tests}}
    'on': se aplica «{{label}}»
    'off': no se aplica «{{label}}»
    is: «{{label}}» es {{values}}
    natural: la tirada sin modificar es {{values}}
    doubles: sacas dobles
    noDoubles: no sacas dobles
    numbers:
      between: de {{min}} a {{max}}
      from: al menos {{min}}
      upTo: como mucho {{max}}
    months:
      between: de {{min}} a {{max}}
      from: '{{min}} o posterior'
      upTo: '{{max}} o anterior'
  explain:
    yes: sí
    no: no
    dice: '{{number}}d{{faces}}'
    noEffect: Sin efecto.
    unavailable: No disponible
    unreadable: Esta casilla se ha perdido. Consúltala en tu tabla.
    ratio: '{{first}} contra {{second}} da {{value}}.'
    difference: '{{first}} menos {{second}} es {{value}}.'
    percentage: '{{first}} es el {{value}} % de {{second}}.'
    input: '{{label}}: {{value}}.'
    start: Se parte de {{header}}.
    add: '{{reason}}: {{by}}.'
    addToRoll: '{{reason}}: {{by}} a la tirada.'
    addToEach: '{{reason}}: {{by}} a cada dado.'
    addToHighest: '{{reason}}: {{by}} al dado más alto.'
    orMore: '{{order}}, o más'
    outweighed: '{{reason}} ({{by}}) no cuenta: solo vale el más fuerte.'
    columns:
      back_one: '{{reason}}: {{count}} columna a la izquierda.'
      back_other: '{{reason}}: {{count}} columnas a la izquierda.'
      on_one: '{{reason}}: {{count}} columna a la derecha.'
      on_other: '{{reason}}: {{count}} columnas a la derecha.'
      read: Se usa la columna {{header}}.
    rows:
      back_one: '{{reason}}: {{count}} fila hacia arriba.'
      back_other: '{{reason}}: {{count}} filas hacia arriba.'
      on_one: '{{reason}}: {{count}} fila hacia abajo.'
      on_other: '{{reason}}: {{count}} filas hacia abajo.'
      read: Se usa la fila {{header}}.
    below: Queda por debajo de {{header}}, donde empieza la tabla.
    above: Pasa de {{header}}, donde acaba la tabla.
    roll: La tirada es {{roll}}.
    rollModified: La tirada es {{roll}} y, modificada, {{value}}.
    cell: La tabla da {{result}}.
    further: 'El resultado {{code}} pide otra tirada de {{dice}}.'
    furtherGives: Un {{roll}} da {{result}}.
    needs:
      all: Necesitas {{needs}}.
      stages: Para «{{partial}}», {{first}}; para «{{full}}», además, {{second}}.
      lowest: '{{least}}+ en cada dado'
      highest: '{{least}}+ en algún dado'
      total: '{{least}}+ en total'
      outOfReach: '{{least}}+ en total (inalcanzable)'
      impossible: Ninguna tirada es suficiente.
      rolled:
        lowest: 'El dado más bajo es {{roll}}:'
        highest: 'El dado más alto es {{roll}}:'
        total: 'El total es {{roll}}:'
      met: suficiente, hace falta un {{least}}.
      missed: insuficiente, hace falta un {{least}}.
    multiply: '{{reason}}: {{label}} pasa de {{from}} a {{to}}.'
    at-least: 'Tira {{dice}}: necesitas {{target}} o más.'
    at-most: 'Tira {{dice}}: necesitas {{target}} o menos.'
    naturalGives: Un {{roll}} natural siempre da {{result}}.
  status:
    missing: 'Falta indicar: {{inputs}}.'
    invalid: 'No hay resultado. Revisa: {{inputs}}.'
    needsRoll: Ahora tira.
    needsRollOn: Tira en la columna {{header}}.
    needsFurther: Este resultado pide otra tirada.
    alternative: 'La otra interpretación da algo distinto. {{label}} ({{value}}): {{outcome}}.'
    otherColumn: tirada en la columna {{header}}
    otherChances: otras probabilidades
  paper:
    takes:
      lowest: cada dado
      highest: algún dado
      total: suma de los dados
