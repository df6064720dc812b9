glossary:
  assault:
    term: asalto
    definition: Ataque a un hexágono enemigo, que se resuelve con la proporción de fuerzas y un dado.
    aliases: [asaltar, ataque, atacar, combate, cuerpo a cuerpo, melé, cómo se ataca, assault]
  table:
    term: tabla
    definition: La cuadrícula de resultados; en el asalto, cada casilla tiene una mitad para cada bando.
    aliases:
      [
        CRT,
        TRC,
        tabla de resultados de combate,
        tabla de asaltos,
        casilla,
        celda,
        barra,
        dos resultados,
        arriba,
        abajo,
        blanco,
        marrón,
      ]
    falseFriend: El inglés «chart» es una tabla, no una «carta».
  hex:
    term: hexágono
    definition: Cada uno de los espacios de seis lados del mapa.
    aliases: [hex, hexes]
  die-roll:
    term: tirada
    definition: Lanzamiento de un dado de seis caras, que da la fila y nunca se modifica.
    aliases: [dado, d6, 1d6, tirar, lanzar, qué dado]
    falseFriend: El italiano «tiro» es tanto la tirada como el disparo.
  odds:
    term: proporción
    definition: La fuerza de ataque frente a la de defensa; interpretamos que se redondea hacia abajo hasta una columna.
    aliases: [ratio, odds, relación de fuerzas, redondeo, redondear, qué columna, decimales]
    falseFriend: El inglés «odds» es aquí la proporción de fuerzas, no las probabilidades.
  column-shift:
    term: desplazamiento de columna
    definition: Movimiento de una o más columnas en la tabla; los negativos van a la izquierda y los positivos, a la derecha.
    aliases:
      [
        shift,
        modificador,
        DRM,
        corrimiento,
        correr columnas,
        bonificación,
        penalización,
        acumulativo,
        efectos del terreno,
      ]
    falseFriend: 'No es un modificador a la tirada: el dado no cambia.'
  trench:
    term: nivel de trinchera
    definition: Grado de fortificación de un hexágono; cada nivel es una columna a la izquierda contra asaltos y bombardeos.
    aliases: [trincheras, atrincherado, atrincheramiento, fortificación, trench]
    falseFriend: El italiano «livello» también es un paso, una altura o un nivel de moral.
  uphill:
    term: cuesta arriba
    definition: Hacia un nivel de terreno más alto; cada nivel que se sube es una columna a la izquierda.
    aliases:
      [
        subida,
        subir,
        pendiente,
        ladera,
        desnivel,
        elevación,
        colina,
        cuesta abajo,
        nivel de terreno,
        varios hexágonos,
      ]
    falseFriend: El italiano «salita» es una subida, no una salida.
  river:
    term: río
    definition: Una columna a la izquierda, pero solo si lo cruzan todos los atacantes.
    aliases: [ríos, arroyo, cruce, vadear, river]
  village:
    term: pueblo
    definition: Hexágono edificado, que da una columna a la izquierda cuando lo asaltan.
    aliases: [aldea, poblado, población, ciudad, edificios, cobertura]
    falseFriend: El italiano «paese» es aquí un pueblo, no un país.
  wood:
    term: bosque
    definition: Hexágono arbolado, que da una columna a la izquierda cuando lo asaltan.
    aliases: [arboleda, árboles, boscoso]
  high-mountain:
    term: alta montaña
    definition: El nivel de terreno 8, que da una columna a la izquierda contra asaltos y bombardeos.
    aliases: [cumbre, cima, pico, nivel 8]
  cliff:
    term: lado de precipicio
    definition: Lado de hexágono por el que solo asaltan unidades de montaña; tres columnas a la izquierda si lo cruzan todos.
    aliases: [acantilado, escarpe, precipicio, barranco, risco, cortado, cliff]
  mountain-unit:
    term: unidad de montaña
    definition: El único tipo de unidad que puede asaltar a través de un precipicio.
    aliases: [tropas de montaña, alpinos, alpini]
  morale:
    term: moral
    definition: Nivel actual de una unidad; en el asalto, cada nivel da una columna a su bando.
    aliases: [nivel de moral, calidad, unidad líder, quién elige la moral]
  automatic-result:
    term: resultado automático
    definition: El 1D2R que sufre el atacante, sin tirada, si la proporción final es inferior a 1:2.
    aliases: [proporción mínima, menos de 1:2, peor que 1:2, por debajo, '1:3', '1:4', sin tirar]
  maximum-odds:
    term: proporción máxima
    definition: La columna 5:1, que se usa para toda proporción final mayor.
    aliases: [más de 5:1, por encima, última columna, '6:1', '7:1', '8:1', '9:1', '10:1']
  result-code:
    term: código de resultado
    definition: Los pasos perdidos, la D con los puntos de desorganización y, en su caso, R o T.
    aliases: [leyenda, clave, abreviaturas, siglas, letras, '#D#R']
  step:
    term: paso
    definition: Un nivel de fuerza de una unidad; los resultados cuentan los pasos de todo el bando, no de cada unidad.
    aliases: [step, steps, bajas, pérdidas, daño, reducir, por unidad]
    falseFriend: La hoja italiana llama «livello» al paso, igual que a los niveles de trinchera, altura y moral.
  first-step:
    term: primer paso
    definition: La pérdida que debe sufrir la unidad cuya moral se usó.
    aliases:
      [
        primer step,
        primera baja,
        primera pérdida,
        quién pierde,
        qué unidad pierde,
        repartir bajas,
        asignar pérdidas,
      ]
  disorganisation:
    term: punto de desorganización
    definition: Lo que recibe cada unidad según el número que sigue a la D.
    aliases: [desorganizado, desorganizar, desorden, disrupción, PD, DP]
    falseFriend: Aquí D1 es un punto de desorganización; en Frente del Este es perder un paso y retirarse.
  retreat:
    term: retirada
    definition: Abandono del hexágono tras un resultado que acaba en R.
    aliases:
      [retirarse, retroceder, repliegue, replegarse, huir, quién gana, empate, retreat, '13.4.5']
    falseFriend: Aquí «retirar» una unidad es hacerla retroceder, no quitarla del juego.
  bombardment:
    term: bombardeo
    definition: Fuego de artillería contra un hexágono, que se resuelve con la potencia de fuego y un dado.
    aliases: [bombardear, artillería, cañones, cañoneo, barrera, barrage]
  firepower:
    term: potencia de fuego
    definition: El total de las unidades que disparan, que decide la columna de la tabla de bombardeo.
    aliases: [factores de fuego, fuerza de artillería, puntos de fuego, FP, intervalo, fracciones]
  asterisk:
    term: asterisco
    definition: 'Resultado que pide un segundo dado: 1–3 es D1 y 4–6, sin efecto.'
    aliases: [estrella, repetir tirada, segunda tirada, volver a tirar, tirar otra vez, reroll]
    falseFriend: En Frente del Este el asterisco indica rendición.
  trench-damage:
    term: daño a la trinchera
    definition: El resultado T, que rebaja un nivel la trinchera del objetivo.
    aliases: [destruir trinchera, reducir trinchera, bajar trinchera, letra T]
  mountain-artillery:
    term: artillería de montaña
    definition: Artillería que ignora los resultados T si no dispara con ella ninguna de otro tipo.
    aliases: [cañones de montaña, batería de montaña]
  defensive-fire:
    term: fuego defensivo
    definition: Fuego del defensor contra los atacantes, en la tabla de bombardeo y con sus propios desplazamientos.
    aliases: [dispara el defensor, fuego de defensa, fuego de reacción, devolver el fuego]
    falseFriend: No es el fuego de oportunidad de Fuego directo.
  adjacent-infantry:
    term: infantería adyacente
    definition: Infantería situada junto a su objetivo; solo ella gana columnas por altura y trinchera en fuego defensivo.
    aliases: [fuego de infantería, infantería contigua]
  higher-ground:
    term: ventaja de altura
    definition: Estar más alto que el objetivo, lo que da una columna a la derecha al fuego defensivo de la infantería adyacente.
    aliases: [terreno elevado, disparar desde arriba, nivel más alto, posición dominante]
  turn:
    term: turno
    definition: Una ronda de juego; la hoja no da su secuencia.
    aliases: [secuencia de juego, fases, orden de juego, iniciativa, activación, quién empieza]
  counter:
    term: ficha
    definition: La pieza que representa a una unidad; la hoja no da sus valores.
    aliases: [marcador, counter, valores de las unidades, factores de combate]
    falseFriend: El inglés «counter» es una ficha, no un «contador».
  artillery-range:
    term: alcance de la artillería
    definition: Hasta dónde llegan los cañones; la hoja no lo trata.
    aliases: [LOS, LDV, línea de visión, observador, distancia, rango]
  digging:
    term: construir trincheras
    definition: Crear o mejorar una trinchera; la hoja no lo trata.
    aliases: [cavar, atrincherarse, reparar trinchera, zapadores, ingenieros]
  rally:
    term: reorganización
    definition: Quitar puntos de desorganización; la hoja no lo trata.
    aliases: [rally, recuperar, recuperación, reagrupar, reorganizar, quitar desorganización]
  advance:
    term: avance tras el combate
    definition: Entrar en el hexágono que deja el defensor; la hoja no lo trata.
    aliases: [avanzar, ocupar, tomar el hexágono, persecución]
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
  off-table-odds:
    term: proporción fuera de la tabla
    definition: Proporción inicial mayor que 5:1 o menor que 1:2, antes de los desplazamientos.
    aliases: [desplazar antes del tope, prolongar la tabla, columnas de más]
  cover:
    term: cobertura
    definition: Pueblo o bosque en el hexágono objetivo, que desplaza el fuego una columna a la izquierda.
    aliases:
      [
        bombardear un bosque,
        bombardear un pueblo,
        artillería contra bosque,
        artillería contra pueblo,
      ]
  entrenched-target:
    term: objetivo atrincherado
    definition: Objetivo en una trinchera, que desplaza el bombardeo una columna a la izquierda por nivel.
    aliases: [artillería contra trinchera, cañonear una trinchera]
