glossary:
  turn:
    term: turno
    definition: Las cinco fases, jugadas en orden.
    aliases: [ronda, cuántos turnos, duración de la partida, cuánto dura, turn]
  phase:
    term: fase
    definition: Una de las cinco partes del turno, normalmente dividida en pasos.
    aliases:
      [paso, secuencia de juego, secuencia del turno, orden de las fases, phase, sequence of play]
  simultaneous:
    term: simultánea
    definition: Fase que ambos jugadores juegan a la vez.
    aliases: [al mismo tiempo, simultáneamente, simultaneous]
  alternating:
    term: alterna
    definition: Fase en la que los jugadores se turnan, empezando por quien tiene la iniciativa.
    aliases: [alternada, alternativamente, por turnos, alternating, IGOUGO]
  player-a:
    term: jugador A
    definition: Quien tiene la iniciativa en este turno; el otro es el jugador B.
    aliases: [primer jugador, quién empieza, quién va primero, jugador inicial]
  command-dice:
    term: dados de mando
    definition: Dados que los jugadores recuperan al principio de cada turno.
    aliases: [dados de comando, reponer dados, restaurar, command dice]
    falseFriend: 'Se dice «mando»: «comando» hace pensar en tropas de asalto.'
  battle-card:
    term: carta de batalla
    definition: Carta que se roba en la fase de iniciativa.
    aliases: [robar cartas, coger cartas, mazo, baraja, battle cards]
  initiative:
    term: iniciativa
    definition: El derecho a empezar, que se decide cada turno con una tirada.
    aliases: [tirar iniciativa, ganar la iniciativa, initiative]
  patrol:
    term: patrulla
    definition: Marcador que se mueve en la fase de patrullas.
    aliases: [exploradores, batidores, piquetes, patrol]
  general:
    term: general
    definition: Mando que se mueve en la fase de mando o con sus tropas.
    aliases: [comandante, líder, oficial, jefe, cuartel general, leader, HQ]
  order-marker:
    term: marcador de orden
    definition: Marcador que se pone boca abajo junto a un comandante de cuerpo.
    aliases:
      [
        ficha de orden,
        orden oculta,
        orden secreta,
        dar órdenes,
        asignar órdenes,
        token,
        order marker,
      ]
    falseFriend: El inglés «counter» es una ficha, no un «contador».
  corps:
    term: cuerpo de ejército
    definition: La formación que recibe una orden y se activa entera.
    aliases: [cuerpo, bucle de activación, diagrama de flujo, corps]
    falseFriend: El italiano «armata» y el polaco «armia» son un ejército, no una armada.
  activation:
    term: activación
    definition: 'Lo que hace un cuerpo cuando le toca: revelar su orden, chequearla y ejecutarla.'
    aliases: [activar, revelar la orden, destapar, descubrir la orden, activation]
  order-test:
    term: chequeo de orden
    definition: El chequeo que hace un cuerpo al revelar su orden.
    aliases: [test de orden, prueba de orden, tirada de mando, tirada de activación, order test]
    falseFriend: El polaco «zdać rozkaz» es superar este chequeo, no entregar la orden.
  cannonade:
    term: cañoneo
    definition: El fuego de artillería del jugador activo.
    aliases: [cañonear, artillería, cañones, bombardeo, cannonade]
    falseFriend: El italiano «cannonata» es un solo cañonazo.
  counter-battery:
    term: fuego de contrabatería
    definition: La respuesta de la artillería rival a un cañoneo.
    aliases: [contrabatería, devolver el fuego, counter-battery]
  attack:
    term: ataque
    definition: Acción que se declara para unidades del cuerpo activo, tras el cañoneo.
    aliases: [atacar, declarar ataques, carga, asalto, attack]
  reaction:
    term: reacción
    definition: La respuesta de un cuerpo atacado, que recibe para ello una orden.
    aliases: [reaccionar, orden de reacción, chequeo de reacción, responder, reaction]
  remaining-moves:
    term: movimientos restantes
    definition: El movimiento del cuerpo activo tras sus ataques, si los hay.
    aliases: [marcha, marchar, maniobra, mover unidades, sin atacar, move]
  keep-initiative:
    term: mantener la iniciativa
    definition: La tirada del jugador A, una vez por turno, para activar un segundo cuerpo seguido.
    aliases:
      [
        mantengo,
        mantiene,
        conservar la iniciativa,
        retener,
        doble activación,
        dos seguidos,
        cuántas veces,
        keep the initiative,
      ]
  active-player:
    term: jugador activo
    definition: El jugador cuyo cuerpo está actuando.
    aliases: [jugador B, segundo jugador, jugador en fase, orden pendiente, active player]
  reorganisation:
    term: reorganización
    definition: La última fase del turno.
    aliases: [final del turno, fase final, fase administrativa, reorganisation]
  pinned:
    term: fijado
    definition: Estado que se puede quitar en la fase de reorganización; la hoja no dice si es automático.
    aliases: [clavado, pineado, inmovilizado, suprimido, pin, pinned]
  rally:
    term: reagrupar
    definition: Rehacer las unidades en desbandada.
    aliases: [reagrupamiento, desbandada, huida, huyendo, en fuga, desmoralizada, rally, rout]
    falseFriend: El inglés «rout» es desbandada, no «derrota»; el polaco «rozbity» es desbandado, no destruido.
  cohesion:
    term: cohesión
    definition: El buen orden de una unidad, que se recupera en la fase de reorganización.
    aliases: [desorden, desordenada, rehacerse, cohesion]
  division:
    term: división
    definition: Formación cuyo aguante se chequea cada turno.
    aliases: [divisiones]
    falseFriend: El polaco «dywizjon» es una unidad menor; división es «dywizja».
  endurance:
    term: aguante
    definition: Lo que se chequea de una división en la fase de reorganización.
    aliases: [resistencia, agotamiento, desgaste, ruptura, break test]
  army-morale:
    term: moral del ejército
    definition: Lo que se comprueba de cada ejército al final del turno.
    aliases: [chequeo de moral, test de moral, army morale]
  die-roll:
    term: tirada
    definition: Lanzamiento de dados; la hoja no explica cómo se lee ninguno.
    aliases: [dado, modificador, dificultad, DRM]
    falseFriend: El italiano «tiro» es tanto tirada como disparo.
  combat:
    term: combate
    definition: La lucha que sigue a un ataque; la hoja no dice cómo se resuelve.
    aliases: [melé, disparar, fusilería, bajas, tabla de combate, CRT, melee]
  movement-distance:
    term: distancia de movimiento
    definition: Cuánto mueve una unidad; no está en la hoja.
    aliases: [capacidad de movimiento, velocidad, pulgadas, centímetros, formación]
  order-types:
    term: tipos de orden
    definition: Lo que se puede ordenar a un cuerpo; no está en la hoja.
    aliases: [lista de órdenes, qué órdenes hay]
  terrain:
    term: terreno
    definition: El relieve del campo de batalla; no está en la hoja.
    aliases: [cobertura, bosque, colina, río, lluvia, LDV, LOS]
  supply:
    term: suministro
    definition: El abastecimiento de las tropas; no está en la hoja.
    aliases: [abastecimiento, logística, munición, supply]
  set-up:
    term: despliegue
    definition: La colocación de los ejércitos antes de jugar; no está en la hoja.
    aliases: [preparación, escenario, orden de batalla, setup]
  victory:
    term: victoria
    definition: Ganar la partida; no está en la hoja.
    aliases: [ganar, quién gana, puntos de victoria, PV, VP]
  failed-order:
    term: orden fallida
    definition: Orden que no supera su chequeo; según nuestra interpretación, el cuerpo cuenta como activado.
    aliases:
      [fallar el chequeo de orden, fallar la activación, no pasar el test, el cuerpo no obedece]
  hand:
    term: mano de cartas
    definition: Las cartas de batalla que tiene un jugador; la hoja no da su límite ni dice cómo se juegan.
    aliases: [límite de mano, cuántas cartas, jugar una carta, descartar]
  scouting:
    term: exploración
    definition: Localizar al enemigo con las patrullas; la hoja no lo trata.
    aliases: [reconocimiento, avistar, detectar, para qué sirven las patrullas]
