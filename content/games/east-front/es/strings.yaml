title: Frente del Este
summary: Alemania contra la Unión Soviética, 1941–1945. Combate, Blitzkrieg, movimiento y bombarderos.
sides: { attacker: Atacante, defender: Defensor }

inputs:
  side: { label: Bando atacante, options: { german: Alemán, soviet: Soviético } }
  date: { label: Fecha }
  impulse: { label: Impulso, options: { '1': 1.º, '2': 2.º } }
  attack: { label: Ataque }
  defence: { label: Defensa }
  terrain:
    label: Terreno
    options:
      {
        clear: Despejado,
        city: Ciudad principal,
        forest: Bosque,
        swamp: Pantano,
        mountain: Montaña,
      }
  air: { label: Stukas o Shturmoviks }
  armourOnly: { label: Solo unidades de tipo blindado }
  armourVsInfantry: { label: Blindados contra infantería sola }
  attackerMarshal: { label: Mariscal atacante }
  attackerMountain: { label: Atacan tropas de montaña }
  river: { label: Todos cruzan un río }
  defenderMarshal: { label: Mariscal defensor }
  defenderMountain: { label: Defienden tropas de montaña }
  surrounded: { label: Perdedor rodeado }
  offTable:
    label: Proporción inferior a 1:5
    hint: Si sigues contando, los bombarderos pueden salvar un ataque a 1:6 o peor. Si paras, hay rendición pese a los desplazamientos.
    options: { extend: Seguir contando, stop: Parar en el borde }
  blitzModifiers:
    label: Modificadores en el Blitzkrieg
    hint: La hoja no dice si se aplican. Si los usas, la tirada se queda entre 1 y 10.

modifiers:
  stuka: { label: Stuka, rule: Cada Stuka en un ataque alemán }
  shturmovik: { label: Shturmovik, rule: Cada Shturmovik en un ataque soviético }
  attacker-marshal: { label: Mariscal atacante, rule: El atacante ha colocado un mariscal de campo }
  armour: { label: Blindados, rule: Blindados contra un hexágono que solo tiene infantería }
  attacker-mountain:
    { label: Atacante de montaña, rule: Tropas de montaña atacan un hexágono de montaña }
  defender-marshal: { label: Mariscal defensor, rule: El defensor ha colocado un mariscal de campo }
  defender-mountain:
    { label: Defensor de montaña, rule: Tropas de montaña defienden un hexágono de montaña }
  river: { label: Río, rule: Todos los atacantes están al otro lado de un río }
  city: { label: Ciudad principal, rule: El defensor está en una ciudad principal }
  forest: { label: Bosque, rule: El defensor está en un bosque }
  swamp: { label: Pantano, rule: El defensor está en un pantano }
  mountain: { label: Montaña, rule: El defensor está en un hexágono de montaña }

legend:
  AE*: El atacante pierde todas sus unidades. Las que estaban rodeadas se rinden en el acto y no vuelven al juego.
  AE: Atacante eliminado, con todas sus unidades.
  'A#': 'El atacante pierde # pasos. Si le quedan unidades, deben retirarse 2 hexágonos.'
  AR: Cada unidad atacante se retira 1 o 2 hexágonos.
  BR: El combate continúa. Cada bando pierde 1 paso y nadie se retira. En el impulso 1, las unidades quedan trabadas para el impulso 2.
  'X#': 'Intercambio. Cada bando pierde # pasos. Si al defensor le quedan unidades, se retiran 1 o 2 hexágonos.'
  DR: Cada unidad defensora se retira 2 hexágonos.
  'D#': 'El defensor pierde # pasos. Si le quedan unidades, deben retirarse 2 hexágonos.'
  DE: Defensor eliminado, con todas sus unidades.
  DE*: El defensor pierde todas sus unidades. Las que estaban rodeadas se rinden en el acto y no vuelven al juego.
  '+#': 'Tras aplicar el resultado que precede al signo más, el atacante avanza # hexágonos. Así, D1+2 es un D1 y después un avance de dos hexágonos.'
  surrender: Quien tenga que atacar a menos de 1:5 se rinde sin tirar el dado.
names: { surrender: Rendición }

orders:
  eliminated: Todas sus unidades quedan eliminadas.
  surrounded-surrender: Las unidades rodeadas se rinden y salen del juego para siempre.
  check-surrounded: Si alguna estaba rodeada, se rinde y sale del juego para siempre.
  lose-steps_one: Pierde {{count}} paso.
  lose-steps_other: Pierde {{count}} pasos.
  survivors-retreat-two: Si le quedan unidades, deben retirarse 2 hexágonos.
  survivors-retreat-one-or-two: Si le quedan unidades, se retiran 1 o 2 hexágonos.
  retreat-one-or-two: Todas sus unidades se retiran 1 o 2 hexágonos.
  retreat-two: Todas sus unidades se retiran 2 hexágonos.
  lose-one-and-stay: Pierde 1 paso y no se retira.
  locked: Las unidades quedan trabadas en combate para el impulso 2.
  advance_one: Después avanza {{count}} hexágono.
  advance_other: Después avanza {{count}} hexágonos.
  surrender: Todas las unidades atacantes se rinden, sin tirada.

meanings:
  lose-steps: Pierde algún paso
  lose-one-and-stay: Pierde algún paso
  eliminated: Queda eliminado
  survivors-retreat-two: Se retira
  survivors-retreat-one-or-two: Se retira
  retreat-one-or-two: Se retira
  retreat-two: Se retira
  advance: Avanza
  surrender: Se rinde

short:
  eliminated: Todo eliminado.
  surrounded-surrender: Las rodeadas se rinden para siempre.
  check-surrounded: Si hay rodeadas, se rinden para siempre.
  survivors-retreat-two: Se retira 2 hexágonos.
  survivors-retreat-one-or-two: Se retira 1–2 hexágonos.
  retreat-one-or-two: Se retira 1–2 hexágonos.
  retreat-two: Se retira 2 hexágonos.
  lose-one-and-stay: Pierde 1 paso y se queda.
  locked: Trabados para el impulso 2.

requires:
  armour-only: Solo las unidades de tipo blindado pueden hacer un ataque Blitzkrieg.
  german-dates: El alemán solo puede hacer ataques Blitzkrieg desde 1941 hasta agosto de 1943.
  soviet-dates: El soviético solo puede hacer ataques Blitzkrieg desde marzo de 1944 hasta junio de 1945.

notes:
  row-0-at-6-to-1:
    title: El D1 de la fila 0 a 6:1 puede ser una errata
    text: La hoja dice D1 y así lo damos. En ninguna otra fila de esta tabla viene un D1 después de un X2, así que es más probable X2 o D2. Compruébalo en tu tabla.
  d10:
    title: Se tira un d10, y el 0 vale 10
    text: La hoja solo nombra el d10 para el clima y nunca menciona su 0. Las filas del Blitzkrieg van de 1 a 10, así que usamos ese dado en las dos tablas y leemos el 0 como 10. A la fila 0 de la tabla de combate solo se llega con modificadores.
  off-table:
    title: Por debajo de 1:5 se sigue contando antes de desplazar
    text: La hoja no dice si los bombarderos pueden salvar un ataque a menos de 1:5. Seguimos contando (1:6, 1:7…), desplazamos y solo entonces miramos si hay rendición, de modo que 1:6 con un Stuka es 1:5. Con «Parar en el borde» hay rendición pese a los desplazamientos.
  above-7-to-1:
    title: Por encima de 7:1 se usa la columna 7:1
    text: Las dos tablas acaban en 7:1 y la hoja no habla de proporciones mayores. Usamos la última columna, y hay que tirar igualmente.
  end-rows:
    title: Una tirada menor que −1 o mayor que 11 usa la fila del extremo
    text: Los modificadores pueden sacar la tirada de la tabla de combate, y la hoja no dice qué pasa entonces. Usamos la fila más cercana.
  air-adds-up:
    title: Los desplazamientos de varios bombarderos se suman
    text: La hoja da el desplazamiento de una ficha y no fija un límite por ataque. Los sumamos, así que dos Stukas desplazan dos columnas.
  one-terrain:
    title: Solo cuenta un terreno por hexágono
    text: La hoja enumera ciudad principal, bosque, pantano y montaña sin decir si se acumulan. Contamos solo uno. El río va aparte.
  mountain-troops-add:
    title: Tropas de montaña y terreno se acumulan
    text: La hoja pone las tropas y el terreno en líneas distintas, así que aplicamos los dos. Las tropas de montaña que defienden una montaña dan −2 en total.
  blitz-air:
    title: Los bombarderos cuentan también en el Blitzkrieg
    text: La hoja no limita estos desplazamientos a una tabla. Los contamos por las columnas de la tabla de combate (1:2, 1:1, 2:1, 3:1), así que 2:1 con un Stuka llega a 3:1.
  blitz-modifiers:
    title: Por defecto, el Blitzkrieg no usa modificadores
    text: Sus filas van justo de 1 a 10, mientras que la tabla de combate tiene filas de más para las tiradas modificadas. El ajuste «Modificadores en el Blitzkrieg» permite aplicarlos, con la tirada siempre entre 1 y 10.
  slower-units:
    title: El barro nunca aumenta la capacidad de movimiento
    text: En el impulso 1 la tabla da a todas las unidades 4 con barro ligero y 2 con barro. Los tomamos como máximos, así que una unidad más lenta conserva su capacidad.
  clear-weather-row:
    title: Movemos la fila de buen tiempo una columna a la izquierda
    text: En el escaneo de la tabla de movimiento, esta fila está una columna más a la derecha de lo debido. La alineamos con las otras tres sin cambiar ninguna cifra.
  impulse-2-labels:
    title: Las nacionalidades de las columnas del impulso 2 son interpretación nuestra
    text: Quedan siete rótulos para ocho columnas. Los leemos como alemanes, alemanes, Eje, finlandeses, soviéticos, soviéticos, Eje y soviéticos.
  bomber-pairs:
    title: Las dos primeras cifras de cada fila de bombarderos son del primer clima
    text: Cada rótulo de clima abarcaba dos casillas. Los ejemplos de la hoja lo confirman para el 9/4 alemán de 1941 y el 3/4 de 1942, y leemos igual las demás filas.
  bomber-turn-cap:
    title: De mayo a diciembre, la casilla 1 es el límite del turno
    text: Una línea de la hoja señala la segunda columna, pero su ejemplo y su resumen usan la primera casilla. Nos atenemos a estos dos.
  strength-changes:
    title: La hoja no dice qué modifica la fuerza de una unidad
    text: Calcula las fuerzas finales de ataque y defensa con el reglamento del juego e introdúcelas.
  armour-types:
    title: Falta la lista de tipos blindados
    text: La hoja reserva el Blitzkrieg a las unidades de tipo blindado, sin decir qué tipos son. Consulta el reglamento del juego.
  impulse-2-types:
    title: Se han perdido los tipos de unidad del impulso 2
    text: El escaneo no muestra a qué tipo de unidad corresponde cada columna, así que no calculamos nada con esta tabla. Consulta la de tu juego.
  impulse-2-snow:
    title: Se ha perdido un valor de nieve del impulso 2
    text: La quinta de las ocho casillas de la fila de nieve está en blanco en el escaneo. Tómala de tu tabla.
  bomber-boxes:
    title: Faltan las cifras de bombarderos de los demás climas
    text: Al escaneo le falta cerca de la mitad de las casillas, y solo se puede situar el primer par de cada fila. Con cualquier otro clima, toma las dos casillas de tu tabla.
  weather-chart:
    title: Falta la tabla de clima
    text: La hoja pide al jugador alemán que tire un d10 en la tabla de clima, pero no la incluye. Usa la de tu juego.

tables:
  combat: { name: Tabla de resultados de combate, rows: Dado, columns: Proporción }
  blitzkrieg: { name: Tabla de ataque Blitzkrieg, rows: Dado, columns: Proporción }
