strings:
  values:
    roll: Tirada
    natural: Tirada sin modificar
    doubles: Dobles
    pairs: Parejas ganadas
  aspects:
    natural: sin modificar
    modified: con modificadores
    doubles: dobles
    sum: suma de los dados
    lowest: dado más bajo
    highest: dado más alto
    first: primer dado
    second: segundo dado
    third: tercer dado
    number: cifra
    ties: empates
  steps:
    roll: '{{name}}: tira {{dice}}.'
    rollPlain: Tira {{dice}}.
    symbolDice_one: '{{count}} dado'
    symbolDice_other: '{{count}} dados'
    shown: 'Ha salido: {{faces}}.'
    follow: Ahora se resuelve «{{code}}».
    result: Eso da «{{result}}».
    also: Eso añade «{{result}}».
    code:
      first: Número del resultado
      second: Segundo número del resultado
      third: Tercer número del resultado
    round:
      down: 'Redondeando hacia abajo: {{value}}.'
      up: 'Redondeando hacia arriba: {{value}}.'
      nearest: 'Redondeando: {{value}}.'
    check:
      passed: Con un {{roll}} se supera.
      failed: Con un {{roll}} se falla.
    pool:
      'on': '«{{label}}» con: {{faces}}.'
      more: '{{label}}: {{value}}; en total, {{all}}.'
      never: Ninguna cara da «{{label}}».
    pair:
      one: '{{first}} contra {{second}}'
      all: 'Parejas: {{pairs}}.'
      ties: 'Gana los empates: {{side}}.'
    value:
      least: el menor de {{terms}}
      greatest: el mayor de {{terms}}
      limit: 'Se queda en su límite: {{value}}.'
    units:
      lot: '{{reason}}: {{from}} cuenta como {{to}}.'
    call:
      to: Pasa a «{{table}}».
  throws:
    all: Tiradas
    each: O toca cada dado que has sacado
    back: Quitar el último dado
    left_one: falta {{count}}
    left_other: faltan {{count}}
    howManyCount: '{{name}} ({{faces}}): ¿cuántos han salido?'
    howManyShow: ¿En cuántos dados ha salido {{faces}}?
  procedure:
    title: Paso a paso
    code: Con «{{code}}»
    named: «{{name}}»
    withValue: '{{code}}, donde # es {{names}}'
    withValues: '{{code}}, donde cada # es, por orden, {{names}}'
    otherwise: 'Si no:'
    roll: Tira {{dice}}.
    rollModified: Tira {{dice}}, con sus modificadores.
    rollPer: Tira {{dice}} por cada punto de «{{per}}».
    rollPerModified: Tira {{dice}} por cada punto de «{{per}}», con los modificadores.
    count: '{{name}}: 1 por cada dado que saque {{faces}}'
    countTotals: '{{name}}: 1 por cada tirada que sume {{faces}}'
    unmodified: '{{faces}} sin modificar'
    always: siempre con {{faces}} sin modificar
    never: nunca con {{faces}} sin modificar
    at-least: al menos {{target}}
    at-most: como mucho {{target}}
    needs: Hay que sacar {{need}}
    harder: el número del resultado lo hace más difícil
    pass: 'Si se supera: {{result}}.'
    fail: 'Si se falla: {{result}}.'
    read: Consulta «{{grid}}»
    columns: 'columna: {{what}}'
    rows: 'fila: {{what}}'
    pair: Ordena los dados de cada bando de mayor a menor y compáralos por parejas. Gana el dado más alto.
    most: 'Máximo de parejas que se comparan: {{most}}.'
    noTies: Nadie gana los empates.
    modified: con sus modificadores
    units: '{{name}}: suma las unidades, cada una con sus propios cambios'
    rounds:
      each: cada unidad {{round}}
      alike: las unidades con los mismos cambios se suman y el resultado {{round}}
      total: el total {{round}}
    least: ninguna unidad baja de {{least}}
    call: Resuelve «{{table}}»
    result: El resultado es {{result}}.
    also: Añade {{result}} al resultado.
