glossary:
  direct-fire:
    term: fuego directo
    definition: Disparo contra una unidad enemiga al alcance y a la vista, que se resuelve con dos dados.
    aliases:
      [
        fuego de alcance directo,
        fuego a distancia,
        disparar,
        tiro,
        ataque,
        atacar,
        combate,
        ranged fire,
      ]
    falseFriend: El «fuego de alcance directo» de la hoja es un calco del inglés; es lo mismo.
  die-roll:
    term: tirada
    definition: Lanzamiento de dos dados de seis caras, que se leen por separado para el impacto y sumados para la baja.
    aliases: [2d6, d6, lanzar, tirar, cuántos dados]
    falseFriend: El italiano «tiro» es tanto la tirada como el disparo.
  hex:
    term: hexágono
    definition: Cada espacio de seis lados del mapa, y la unidad de distancia.
    aliases: [hex, hexes, casilla]
  range:
    term: distancia
    definition: Los hexágonos hasta el objetivo, contando el suyo y no el de quien dispara.
    aliases: [contar hexágonos, contar el alcance, cuenta, medir, adyacente, hexágono propio, range]
    falseFriend: La hoja también llama «alcance» a esta distancia.
  maximum-range:
    term: alcance
    definition: La mayor distancia a la que puede disparar una unidad.
    aliases: [alcance máximo, rango, hasta dónde llega, fuera de alcance, alcance del Tiger, Tigre]
    falseFriend: El inglés «range» es alcance o distancia, no «rango».
  hit:
    term: impacto
    definition: Disparo en el que ambos dados superan la distancia; fija a quien se mueve, pero no siempre causa baja.
    aliases:
      [
        acierto,
        acertar,
        acierta,
        impactar,
        dar,
        tocar,
        cuánto necesito sacar,
        tirada necesaria,
        cada dado,
        hit,
        número para impactar,
      ]
  miss:
    term: fallo
    definition: Disparo en el que algún dado no supera la distancia; no tiene efecto.
    aliases: [fallar, fallado, errar, sin efecto, miss]
  loss:
    term: baja
    definition: Daño de un impacto cuyos dados suman al menos defensa más distancia.
    aliases:
      [
        bajas,
        daño,
        dañar,
        pérdida,
        perder un paso,
        penetrar,
        perforar,
        suma de los dados,
        empate,
        step,
      ]
  defence:
    term: defensa
    definition: El número verde de la ficha, que se suma a la distancia para ver si un impacto causa baja.
    aliases: [fuerza de defensa, factor de defensa, blindaje, número verde, protección]
  counter:
    term: ficha
    definition: La pieza que representa a una unidad, con una cara intacta y otra gastada.
    aliases: [pieza, counter]
    falseFriend: El inglés «counter» es una ficha, no un «contador»; «marker» es un marcador.
  anti-tank-gun:
    term: cañón anticarro
    definition: El cañón soviético del ejemplo, con defensa 5 mientras está intacto.
    aliases: [cañón AT, antitanque, contracarro]
  spent:
    term: gastado
    definition: Volteado a su cara dañada tras una baja.
    aliases:
      [
        gastada,
        desgastado,
        desgaste,
        voltear,
        dar la vuelta,
        girar la ficha,
        reducido,
        dañado,
        reverso,
        intacto,
        spent,
      ]
    falseFriend: Aquí significa dañado, no que ya haya actuado.
  eliminated:
    term: eliminado
    definition: Sacado del mapa por sufrir una baja estando ya gastado.
    aliases: [eliminar, destruir, destruido, matar, muere, retirar del mapa, segunda baja, kill]
    falseFriend: Cuando la hoja dice que una unidad se retira del mapa, queda eliminada; no es una retirada.
  opportunity-fire:
    term: fuego de oportunidad
    definition: Disparo contra una unidad enemiga mientras mueve, durante la activación del rival.
    aliases:
      [
        op fire,
        opfire,
        disparo de oportunidad,
        tiro de oportunidad,
        fuego de reacción,
        overwatch,
        interrumpir el movimiento,
        turno del rival,
      ]
    falseFriend: No es el fuego defensivo de Frente alpino.
  stack:
    term: apilamiento
    definition: Varias unidades en un hexágono; si mueven juntas, el fuego de oportunidad solo elige a una.
    aliases: [pila, apiladas, stack, grupo, montón, mover juntas, elegir objetivo]
    falseFriend: El italiano «raggruppamento» es apilamiento, no reagrupamiento.
  pinned:
    term: fijado
    definition: Detenido por un impacto mientras movía; todavía puede disparar.
    aliases:
      [fijada, fijar, fijación, clavado, pineado, pin, pinned, suprimido, inmovilizado, detenido]
  pin-removal:
    term: fin de la fijación
    definition: Quitar todos los marcadores de fijado; interpretamos que se hace al empezar la siguiente activación.
    aliases:
      [
        desfijar,
        despinear,
        quitar pin,
        retirar marcadores,
        cuánto dura fijado,
        dejar de estar fijado,
      ]
  return-fire:
    term: devolver el fuego
    definition: Responder en tu propia activación, algo que pueden hacer las unidades fijadas o gastadas.
    aliases:
      [
        responder al fuego,
        disparar estando fijado,
        tanque fijado puede disparar,
        carro pineado dispara,
        disparar gastado,
      ]
  move-and-fire:
    term: mover y disparar
    definition: Mover primero y disparar después; al revés no se puede.
    aliases: [disparar y mover, mover después de disparar, moverse tras disparar, muevo, mueve]
  activation:
    term: activación
    definition: El momento en que un bando mueve y dispara; no es un turno entero.
    aliases:
      [
        activar,
        disparos por activación,
        disparar dos veces,
        cuántas veces disparo,
        cadencia de fuego,
        ROF,
      ]
  line-of-sight:
    term: línea de visión
    definition: Visión del objetivo sin terreno que la bloquee.
    aliases:
      [
        LOS,
        LDV,
        línea de vista,
        línea de tiro,
        visibilidad,
        ver al objetivo,
        terreno bloqueante,
        obstáculo,
      ]
  terrain:
    term: terreno
    definition: Lo que hay en un hexágono; la hoja no da sus efectos.
    aliases: [cobertura, bosque, pueblo, ciudad, colina, edificios]
  turn:
    term: turno
    definition: Una ronda de juego; la hoja no da su secuencia.
    aliases: [secuencia de juego, fases, orden de juego, iniciativa, quién empieza]
  close-combat:
    term: combate cercano
    definition: Lucha a corta distancia; la hoja no da reglas para ella.
    aliases: [cuerpo a cuerpo, melé, asalto, arrollar, overrun]
  indirect-fire:
    term: fuego indirecto
    definition: Fuego contra un objetivo que no se ve; la hoja no lo trata.
    aliases: [mortero, artillería fuera del mapa, humo, ataque aéreo]
  facing:
    term: encaramiento
    definition: La dirección en que mira una unidad; la hoja no lo trata.
    aliases: [orientación, flanco, blindaje lateral, por detrás, arco de tiro, torreta, facing]
  recovery:
    term: recuperación
    definition: Vuelta de una unidad gastada a su cara intacta; la hoja no lo trata.
    aliases: [rally, reparar, reagrupar, reorganizar]
  weather:
    term: clima
    definition: Condiciones como lluvia, niebla o nieve; la hoja no da reglas para ellas.
    aliases: [tiempo, meteorología, lluvia, nieve, niebla, barro, invierno, noche]
  supply:
    term: suministro
    definition: El abastecimiento de las unidades; la hoja no lo trata.
    aliases:
      [abastecimiento, línea de suministro, desabastecido, logística, munición, aislado, supply]
  stacking-limit:
    term: límite de apilamiento
    definition: Cuántas unidades caben en un hexágono; la hoja no lo dice.
    aliases: [sobreapilamiento, unidades por hexágono, apilar, stacking, límite de stack]
  zone-of-control:
    term: zona de control
    definition: Influencia de una unidad en los hexágonos vecinos; la hoja no la trata.
    aliases: [ZOC, ZDC, EZOC]
  movement-allowance:
    term: capacidad de movimiento
    definition: Cuánto puede mover una unidad; la hoja no lo dice.
    aliases: [puntos de movimiento, PM, coste de movimiento, velocidad, carreteras]
  victory:
    term: condiciones de victoria
    definition: Cómo se gana la partida; la hoja no lo dice.
    aliases: [puntos de victoria, PV, VP, ganar, puntuación, fin de la partida]
  set-up:
    term: despliegue
    definition: Colocación de las unidades antes de jugar; la hoja no la trata.
    aliases: [setup, preparación, colocación inicial, escenario, refuerzos, reemplazos]
  repeated-fire:
    term: fuego de oportunidad repetido
    definition: Un disparo de oportunidad por cada hexágono en que entra un enemigo al alcance y a la vista.
    aliases:
      [
        op fire en cada hex,
        cuántas veces op fire,
        límite de op fire,
        volver a disparar al que mueve,
        cuántas veces disparo a quien se mueve,
      ]
  stationary-target:
    term: objetivo inmóvil
    definition: Unidad que no se está moviendo cuando recibe el impacto, y que por eso no queda fijada.
    aliases:
      [unidad parada fijada, se ignora el pin, fijar a quien no se mueve, estático, estacionario]
