glossary:
  hex:
    term: hexágono
    definition: Cada espacio del mapa; las retiradas y los avances se cuentan en hexágonos.
    aliases: [hex, hexes, hexágonos, casilla del mapa]
  counter:
    term: ficha
    definition: Pieza que representa a una unidad o a un bombardero.
    aliases: [counter, pieza, marcador]
    falseFriend: El inglés «counter» es ficha, no «contador».
  turn:
    term: turno
    definition: Una ronda de juego, formada por dos impulsos.
    aliases: [turno de juego, ronda, turn]
  impulse:
    term: impulso
    definition: Cada una de las dos partes de un turno, con su propio clima.
    aliases: [impulse, cuántos impulsos]
  chart:
    term: tabla
    definition: Cuadro en el que se consulta un resultado o un valor.
    aliases: [carta, chart, hoja de ayuda, ayuda de juego, fuente, Russia Besieged]
    falseFriend: Cuando la hoja dice «Carta» se refiere a una tabla (chart), no a un naipe.
  combat-table:
    term: tabla de resultados de combate
    definition: La tabla que da el resultado a partir de la proporción y la tirada.
    aliases: [CRT, TRC, tabla de combate, resolver un ataque, resolver el combate]
  odds:
    term: proporción
    definition: La fuerza de ataque frente a la de defensa, redondeada hacia abajo a una columna.
    aliases:
      [
        ratio,
        odds,
        relación de fuerzas,
        proporciones,
        redondeo,
        redondear,
        redondea,
        fracciones,
        decimales,
        qué columna,
      ]
    falseFriend: El inglés «odds» es aquí la proporción de fuerzas, no las probabilidades.
  strength:
    term: fuerza
    definition: El valor de ataque o de defensa con que se calcula la proporción.
    aliases: [factor de combate, factores, factor de ataque, factor de defensa, puntos de fuerza]
  die-roll:
    term: tirada
    definition: Un lanzamiento de un dado de diez caras; según nuestra interpretación, el 0 vale 10.
    aliases: [dado, d10, 1d10, tirar, lanzar, sacar, cero, qué dado, die roll]
    falseFriend: El italiano «tiro» es tanto tirada como disparo.
  column-shift:
    term: desplazamiento de columna
    definition: Cambio a otra columna de proporción; a la derecha favorece al atacante.
    aliases:
      [
        shift,
        column shift,
        desplazar,
        desplace,
        correr columna,
        mover columna,
        columna a la derecha,
      ]
    falseFriend: Un desplazamiento cambia la columna; un modificador a la tirada, la fila.
  modifier:
    term: modificador a la tirada
    definition: Número que se suma o se resta a la tirada.
    aliases:
      [
        DRM,
        DRMs,
        modificadores,
        modificador al dado,
        mods,
        bonificación,
        bonificador,
        bonus,
        penalización,
        malus,
      ]
  air-support:
    term: apoyo aéreo
    definition: Bombarderos que desplazan un ataque a la derecha.
    aliases: [aviación, avión, aviones, ataque aéreo, fuerza aérea, Luftwaffe, air support]
  stuka:
    term: Stuka
    definition: Bombardero alemán que da una columna a la derecha.
    aliases: [Stukas, estuka, estukas, Ju 87, bombardero en picado]
  shturmovik:
    term: Shturmovik
    definition: Bombardero soviético que da dos columnas a la derecha.
    aliases: [Sturmovik, Sturmoviks, Shturmoviks, Stormovik, Il-2, avión ruso]
  terrain:
    term: terreno
    definition: Lo que hay en el hexágono defensor, que puede restar 1 a la tirada.
    aliases: [efectos del terreno, TEC, cobertura, terreno despejado, llano, campo abierto]
  major-city:
    term: ciudad principal
    definition: Ciudad grande; resta 1 a la tirada de quien la ataca.
    aliases: [ciudad, ciudades, ciudad mayor, gran ciudad, urbano, major city]
  forest:
    term: bosque
    definition: Terreno que resta 1 a la tirada de quien lo ataca.
    aliases: [bosques, arboleda, árboles, forest]
  swamp:
    term: pantano
    definition: Terreno que resta 1 a la tirada de quien lo ataca.
    aliases: [ciénaga, marisma, pantanoso, swamp]
    falseFriend: En italiano es «palude» («pantano» sugiere barro); el polaco «bagno» no es un baño.
  mountain:
    term: montaña
    definition: Terreno que resta 1 a la tirada y en el que cuentan las tropas de montaña.
    aliases: [monte, montes, montañoso, sierra]
  river:
    term: río
    definition: Resta 1 a la tirada cuando todos los atacantes están al otro lado.
    aliases: [ríos, cruzar un río, cruce, cruzando, detrás de río, tras el río, orilla, river]
  field-marshal:
    term: mariscal de campo
    definition: Mando que da +1 a la tirada en ataque y −1 en defensa.
    aliases: [mariscal, mariscales, líder, general, comandante, field marshal]
  armour:
    term: blindados
    definition: Suman 1 contra infantería sola. El Blitzkrieg es para las unidades de tipo blindado, que la hoja no enumera.
    aliases:
      [blindado, tanque, tanques, carros, acorazados, unidades acorazadas, panzer, panzers, armor]
    falseFriend: El inglés «armour» no es aquí «armadura»; en italiano se dice «corazzati», no «blindati».
  infantry:
    term: infantería
    definition: Tropas a pie; si están solas en el hexágono, los blindados atacan con +1.
    aliases: [infantería sola, infantes, soldados a pie]
  mountain-troops:
    term: tropas de montaña
    definition: Unidades que dan +1 al atacar una montaña y −1 al defenderla.
    aliases: [unidades de montaña, cazadores de montaña, montañeros, alpinos]
  result:
    term: resultado de combate
    definition: El código de una casilla de la tabla, que dice quién pierde pasos o se retira.
    aliases: [códigos, claves, leyenda, siglas, abreviaturas, letras]
  step:
    term: paso
    definition: La medida en que se cuentan las bajas de una unidad.
    aliases:
      [
        step,
        steps,
        step loss,
        pérdida de pasos,
        pérdidas,
        bajas,
        pierde,
        perder,
        reducir,
        voltear,
        daño,
      ]
    falseFriend: Aquí D1 es perder un paso y retirarse; en Frente alpino es un punto de desorganización.
  retreat:
    term: retirada
    definition: Retroceso de 1 o 2 hexágonos que impone un resultado de combate.
    aliases:
      [retirarse, retira, retiro, retroceder, retroceso, repliegue, replegarse, huir, retreat]
    falseFriend: En la hoja, «retirar» también significa sacar del juego.
  exchange:
    term: intercambio
    definition: Resultado en el que los dos bandos pierden pasos y se retiran los defensores que queden.
    aliases: [exchange, EX, bajas mutuas, pierden ambos]
    falseFriend: X2 son dos pasos cada uno, no «por dos».
  battle-rages:
    term: el combate continúa
    definition: 'El resultado BR: cada bando pierde 1 paso y nadie se retira.'
    aliases:
      [
        battle rages,
        trabadas,
        trabados,
        enzarzadas,
        enzarzados,
        empate,
        contacto,
        sin decidir,
        sigue el combate,
        engaged,
      ]
    falseFriend: En otros juegos BR es ruptura (breakthrough); aquí no.
  elimination:
    term: eliminación
    definition: La pérdida de todas las unidades de un bando en el combate.
    aliases:
      [eliminado, eliminadas, destruido, aniquilado, mueren, atacante eliminado, defensor eliminado]
  surrounded:
    term: rodeado
    definition: Se dice de la unidad que, con un resultado con asterisco, se rinde para siempre.
    aliases:
      [
        rodeada,
        rodeadas,
        cercado,
        cercadas,
        cerco,
        embolsado,
        embolsadas,
        bolsa,
        copado,
        asterisco,
        estrella,
        surrounded,
      ]
    falseFriend: El italiano «cercato» es buscado; cercado se dice «accerchiato».
  surrender:
    term: rendición
    definition: Lo que le pasa a quien ataca a menos de 1:5 o sufre rodeado un resultado con asterisco; con el asterisco, la salida del juego es definitiva.
    aliases:
      [
        rendirse,
        rinde,
        rinden,
        rindo,
        capitular,
        capitulación,
        proporción mínima,
        menos de 1:5,
        '1:6',
        surrender,
        '1:7',
        '1:8',
        '1:10',
      ]
    falseFriend: En italiano es «resa»; «rendimento» es rendimiento.
  maximum-odds:
    term: proporción máxima
    definition: La columna 7:1, que usamos también para cualquier proporción mayor.
    aliases:
      [
        más de 7:1,
        '8:1',
        '9:1',
        '10:1',
        arrollamiento,
        overrun,
        victoria automática,
        fuera de la tabla,
        '11:1',
        '12:1',
        '15:1',
        '20:1',
      ]
  blitzkrieg:
    term: ataque Blitzkrieg
    definition: Ataque solo de unidades de tipo blindado, con tabla propia y en fechas determinadas.
    aliases:
      [
        blitz,
        guerra relámpago,
        ataque relámpago,
        solo blindados,
        ataque de tanques,
        fechas del blitz,
      ]
  advance:
    term: avance tras el combate
    definition: Movimiento de 1 a 3 hexágonos del atacante tras algunos resultados del Blitzkrieg.
    aliases: [Aván, avanzar, avanza, avanzo, persecución, explotación, ruptura, advance]
    falseFriend: El italiano «avanzo» es una sobra y el polaco «awans», un ascenso.
  movement-allowance:
    term: capacidad de movimiento
    definition: Lo que puede mover una unidad en un impulso.
    aliases:
      [
        concesión de movimiento,
        puntos de movimiento,
        factor de movimiento,
        PM,
        MP,
        MA,
        cuánto mueve,
        muevo,
        mueven,
        primer impulso,
      ]
    falseFriend: La «concesión de movimiento» de la hoja es un calco de «movement allowance».
  second-impulse:
    term: segundo impulso
    definition: La segunda parte del turno, con capacidades de movimiento fijas de 0 a 4.
    aliases:
      [2º impulso, segundo movimiento, finlandeses, fineses, aliados del Eje, movimiento ruso]
  weather:
    term: clima
    definition: El tiempo de cada impulso; lo tira el jugador alemán al empezar el turno.
    aliases:
      [
        tiempo,
        meteorología,
        climatología,
        tirada de clima,
        carta de clima,
        tabla de clima,
        quién tira el clima,
        weather,
      ]
    falseFriend: En italiano es «meteo» y en polaco «pogoda», no «klimat».
  clear-weather:
    term: buen tiempo
    definition: Clima que permite todo el movimiento en el impulso 1.
    aliases: [despejado, bueno, clima bueno, seco, soleado, clear]
  light-mud:
    term: barro ligero
    definition: Clima que limita el movimiento a 4 en el impulso 1.
    aliases: [barro parcial, barro par, barro leve, deshielo, light mud]
  mud:
    term: barro
    definition: Clima que limita el movimiento a 2 en el impulso 1.
    aliases: [lodo, fango, embarrado, rasputitsa, lluvia, mud]
  snow:
    term: nieve
    definition: Clima que reduce el movimiento a la mitad en el impulso 1, redondeando hacia arriba.
    aliases: [nevado, nevada, nieva, invierno, mitad del movimiento, snow]
  bomber:
    term: bombardero
    definition: Ficha de Stuka o Shturmovik; los meses, el año y el clima fijan cuántos vuelan.
    aliases:
      [
        bombardeos,
        disponibilidad de bombardeos,
        cuántos aviones,
        salidas,
        misiones,
        volar,
        vuelan,
        bomber,
      ]
    falseFriend: Los «bombardeos» de la hoja son estos aviones, no fuego de artillería.
  box:
    term: casilla
    definition: Cada una de las dos cifras de un clima en la tabla de bombarderos, una por impulso.
    aliases: [recuadro, primer recuadro, segundo recuadro, límite de bombarderos]
  may-dec:
    term: tabla de mayo a diciembre
    definition: La tabla de bombarderos en la que la casilla 1 limita el turno.
    aliases: [mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre, verano, otoño]
  jan-apr:
    term: tabla de enero a abril
    definition: La tabla de bombarderos en la que la casilla 2 limita el turno.
    aliases: [enero, febrero, marzo, abril, primavera]
  unused-bombers:
    term: bombarderos sin usar
    definition: Los que no vuelan en ningún impulso; ya no combaten, pero se organizan como siempre.
    aliases: [aviones sobrantes, sobran, no usados, guardar aviones, organizarse]
  supply:
    term: suministro
    definition: La hoja no lo trata; consulta el reglamento del juego.
    aliases:
      [
        suministros,
        abastecimiento,
        desabastecido,
        sin suministro,
        línea de suministro,
        logística,
        aislado,
        supply,
        OOS,
      ]
  stacking:
    term: apilamiento
    definition: Cuántas unidades caben en un hexágono; la hoja no lo trata.
    aliases: [apilar, pila, stack, stacking, sobreapilamiento, unidades por hexágono]
  zone-of-control:
    term: zona de control
    definition: La hoja no la trata; consulta el reglamento del juego.
    aliases: [ZOC, ZDC, EZOC, ZOCs]
  forced-attack:
    term: ataque obligatorio
    definition: Ataque que hay que hacer; la hoja no dice cuándo.
    aliases: [obligado a atacar, forzadas a atacar, combate obligatorio, ataque de distracción]
  loss-allocation:
    term: reparto de bajas
    definition: Elegir las unidades que pierden pasos; la hoja no lo trata.
    aliases: [quién elige las bajas, asignar bajas, repartir pérdidas]
  retreat-path:
    term: ruta de retirada
    definition: Los hexágonos por los que se retira una unidad; la hoja no lo trata.
    aliases:
      [no puede retirarse, retirada bloqueada, dirección de la retirada, hacia dónde retirarse]
  movement-cost:
    term: coste de movimiento
    definition: Lo que cuesta entrar en un hexágono; la hoja no lo trata, ni el ferrocarril ni el mar.
    aliases: [costo, cuesta, ferrocarril, tren, carretera, naval, marítimo, movimiento estratégico]
  reinforcements:
    term: refuerzos
    definition: Unidades nuevas o reconstruidas; la hoja no las trata.
    aliases: [reemplazos, remplazos, reconstruir, recuperar pasos, unidades nuevas, producción]
  sequence-of-play:
    term: secuencia de juego
    definition: El orden del turno; la hoja no lo da completo.
    aliases: [orden del turno, fases, quién empieza, SOP]
  set-up:
    term: despliegue
    definition: La colocación de las unidades antes de jugar; la hoja no la trata.
    aliases: [setup, preparación, colocación inicial, escenario, orden de batalla]
  victory:
    term: condiciones de victoria
    definition: Cómo se gana la partida; la hoja no lo trata.
    aliases: [ganar, gana, ganador, puntos de victoria, PV, VP, fin de la partida]
  modified-roll:
    term: tirada modificada
    definition: El dado más sus modificadores, que da la fila; más allá de −1 o de 11 interpretamos que se usa la fila del extremo.
    aliases: [tirada neta, sacar 12, sacar 13, tirada negativa, última fila, qué fila]
