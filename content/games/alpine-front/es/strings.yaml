title: Frente alpino
summary: Guerra de trincheras en la montaña, 1916. Bombardeo, fuego defensivo y asalto.
sides: { attacker: Atacante, defender: Defensor }
groups:
  { hex: Hexágono objetivo, approach: Aproximación, morale: Moral, firers: Unidades que disparan }
inputs:
  attack: { label: Ataque }
  defence: { label: Defensa }
  fire:
    label: Tipo de fuego
    options: { bombardment: Bombardeo, defensive: Fuego defensivo }
  firepower: { label: Potencia de fuego }
  cover:
    label: Cobertura
    options: { none: Ninguna, village: Pueblo, wood: Bosque }
  trench: { label: Nivel de trinchera }
  highMountain: { label: Alta montaña }
  climb: { label: Niveles de subida }
  river: { label: Todos cruzan un río }
  cliff: { label: Todos cruzan un precipicio }
  attackerMorale: { label: Moral del atacante }
  defenderMorale: { label: Moral del defensor }
  adjacentInfantry: { label: Infantería adyacente }
  higher: { label: Desde más altura }
  firerTrench: { label: Trinchera propia, hint: 'Si hay varios niveles, usa el menor.' }
  mountainArtillery: { label: Solo artillería de montaña }
  offTable:
    label: Proporción fuera de la tabla
    options: { extend: Seguir contando, stop: Parar en el borde }
modifiers:
  trench: { label: Trinchera, rule: Cada nivel de trinchera del hexágono defensor }
  climb:
    label: Cuesta arriba
    rule: Cada nivel de terreno que se sube; desde varios hexágonos, el mejor caso para el defensor
  river: { label: Río, rule: Todos los atacantes cruzan un río }
  defender-terrain:
    label: Terreno
    rule: El defensor está en pueblo, bosque o alta montaña (una sola vez)
  cliff:
    label: Acantilado
    rule: Todos los atacantes cruzan un lado de precipicio (solo unidades de montaña)
  defender-morale:
    label: Moral del defensor
    rule: Cada nivel de moral actual de la unidad que elija el defensor
  attacker-morale:
    label: Moral del atacante
    rule: Cada nivel de moral actual de la unidad que elija el atacante
  target-trench:
    label: Trinchera
    rule: Cada nivel de trinchera del hexágono objetivo (no en fuego defensivo)
  cover: { label: Cobertura, rule: El objetivo está en pueblo o bosque }
  high-mountain:
    label: Alta montaña
    rule: El objetivo está en alta montaña, nivel 8 (no en fuego defensivo)
  higher:
    label: Más altura
    rule: Fuego defensivo de infantería adyacente, si alguna unidad dispara desde más altura que el objetivo
  firer-trench:
    label: Trinchera propia
    rule: Fuego defensivo de infantería adyacente, cada nivel de la trinchera desde la que dispara (el menor, si hay varios)
legend:
  '#': El número inicial indica los pasos que pierde el hexágono en total, no cada unidad.
  'D#': 'Puntos de desorganización para cada unidad: D2 son dos puntos.'
  R: Las unidades deben retirarse de su hexágono.
  T: Si hay trinchera en el hexágono, baja un nivel, salvo que solo dispare artillería de montaña.
  '*': 'Tira otro dado, sin modificar: con 1–3 es D1; con 4–6, sin efecto.'
orders:
  lose-steps_one: El objetivo pierde {{count}} paso en total.
  lose-steps_other: El objetivo pierde {{count}} pasos en total.
  disorganise_one: Cada unidad recibe {{count}} punto de desorganización.
  disorganise_other: Cada unidad recibe {{count}} puntos de desorganización.
  retreat: Todas las unidades se retiran del hexágono.
  trench-ignored: Solo ha disparado artillería de montaña, así que la T se ignora.
  trench-down: La trinchera baja un nivel.
  trench-if-any: Si hay trinchera en el hexágono objetivo, baja un nivel.
meanings:
  lose-steps: Pierde pasos
  disorganise: Se desorganiza
  retreat: Se retira
  trench-down: La trinchera baja de nivel
short:
  lose-steps_one: '−{{count}} paso.'
  lose-steps_other: '−{{count}} pasos.'
  disorganise: Desorg. +{{count}} cada una.
  retreat: Se retira.
  trench-ignored: La T se ignora.
  trench-down: Trinchera −1.
  trench-if-any: Trinchera −1, si la hay.
resolver:
  target: Hexágono
  newTarget: Otro hexágono
followUps:
  again: Otra vez el mismo fuego
chain: { bombardment: Bombardeo, defensive-fire: Fuego defensivo, assault: Asalto }
notes:
  row-1-at-2-5-to-1:
    title: Con un 1 en 2,5:1, el D1 del atacante podría ser 1D1
    text: La hoja dice D1 y así lo damos. Es más probable 1D1, porque el atacante pierde un paso con esa misma tirada en 3:1, que es mejor columna, y con un 2 en 2,5:1, que es mejor tirada.
  row-1-at-5-to-1:
    title: Con un 1 en 5:1, el 1D1R del defensor podría ser 1D2R
    text: La hoja dice 1D1R y así lo damos. Es más probable 1D2R, que es lo que dan las casillas de la misma diagonal (un 2 en 4:1, un 3 en 3,5:1, un 4 en 3:1).
  no-t-at-36:
    title: A la columna 36+ podría faltarle la T
    text: La hoja no trae ninguna T en esta columna y así la damos. Por las casillas vecinas y las diagonales cabría esperarla con 1–4 y con 6; puede que el borde de la página esté recortado.
  row-6-at-9-11:
    title: Con un 6 en 9–11, «sin efecto» podría ser *
    text: La hoja dice «sin efecto» y así lo damos. Es más probable un asterisco, porque lo llevan todas las demás casillas de esa diagonal.
  odds-round-down:
    title: La proporción se redondea a favor del defensor
    text: La hoja no dice cómo redondear. Tomamos la columna más alta que no supere la proporción real, de modo que 10 contra 11 es 1:1,25. Las fuerzas son mayores que cero y pueden tener decimales.
  shifts-netted:
    title: Los desplazamientos se compensan antes de comprobar si se sale de la tabla
    text: Según la hoja todos se acumulan, pero no dice en qué orden. Los sumamos con su signo, desplazamos la columna según el total y solo al final comprobamos si se sale de la tabla.
  off-table:
    title: Fuera de la tabla se siguen contando columnas antes de desplazar
    text: La hoja no dice de qué columna parten esas proporciones. Por defecto las columnas continúan (6:1, 7:1… y 1:2,25, 1:2,5…), así que 8:1 con tres columnas a la izquierda es 5:1. Con «Parar en el borde», ese asalto parte de 5:1 y acaba en 3:1, y por debajo de 1:2 el resultado es el automático, haya los desplazamientos que haya.
  firepower-rounds-down:
    title: Las fracciones de potencia de fuego se redondean hacia abajo
    text: Las columnas son números enteros y la hoja no habla de fracciones. Descartamos la fracción del total, así que 8,5 dispara en 6–8.
  bombardment-edges:
    title: Los desplazamientos se detienen en 0 y en 36+
    text: La hoja no dice qué hay más allá de los extremos de esta tabla, así que nos quedamos en la columna del borde. Todo total de 36 o más parte de 36+, de modo que 50 con una columna a la izquierda dispara en 31–35.
  cover-sign:
    title: Un objetivo en pueblo o bosque da una columna a la izquierda
    text: Nuestra copia de la hoja ha perdido el signo de este desplazamiento, y la línea habla del defensor. Leemos −1, como en el asalto, y lo aplicamos al hexágono objetivo en los dos tipos de fuego.
  mountain-artillery-defends:
    title: La artillería de montaña sola también ignora la T en fuego defensivo
    text: La hoja hace esta excepción para el bombardeo y no dice nada del fuego defensivo. Como comparten tabla y leyenda, la aplicamos a los dos.
  retreat-rule:
    title: La regla de retirada no está en la hoja
    text: La hoja solo remite a la regla 13.4.5 del reglamento. Consulta allí cuánto y hacia dónde se retiran las unidades, y qué pasa si no pueden.
  disorganisation-effects:
    title: Los efectos de la desorganización no están en la hoja
    text: La hoja dice cuántos puntos recibe cada unidad, pero no qué efecto tienen ni cómo se quitan. Consulta el reglamento del juego.
  morale-scale:
    title: La escala de moral no está en la hoja
    text: La hoja da una columna por cada nivel de moral actual, pero no dice qué niveles hay ni qué los cambia. Toma el valor de tu juego.
tables:
  bombardment: { name: Bombardeo y fuego defensivo, rows: Dado, columns: Potencia de fuego }
  assault:
    name: Asalto
    rows: Dado
    columns: Proporción
    groups: { hex: Hexágono defensor }
    orders:
      lose-steps_one: La unidad cuya moral se usó pierde {{count}} paso.
      lose-steps_other: Pierde {{count}} pasos en total; el primero lo pierde la unidad cuya moral se usó.
