search:
  endings: >-
    a e o as es os s ar er ir an en amos emos imos áis éis ado ada ados adas ido ida idos idas ando iendo aba aban ía ían aron ieron ió ará arán aría arse erse irse arlo arla arle arlos arlas arme erlo erla irlo irla ándose ación aciones ición ión iones amiento amientos imiento imientos ante antes ador adores mente ivo iva ivos ivas
  stems: bombarder orden
  innerChanges: { ue: o, ie: e }
  finalChanges: { qu: c, z: c, gu: g, j: g }
  families:
    - disparar fuego tiro
    - mover movimiento marchar
    - parar detener
    - quieto parado inmóvil
    - perder pérdida baja
    - tirar lanzar sacar
    - atacar asaltar
    - defender defensa defensor defensivo
    - quitar retirar
    - eliminar destruir matar morir
    - elegir elige elijo escoger decidir
    - ganar vencer
    - fallar fracasar
    - superar aprobar
    - empezar comenzar inicio primero primer
    - acabar terminar final fin
    - superior encima exceder mayor
    - inferior debajo menor
    - sumar bonus bonificación añadir
    - restar penalizar malus
    - tanque carro blindado panzer
    - unidad ficha tropa
    - avión aviación bombardero aéreo
    - usar utilizar gastar
    - cañón artillería
    - enemigo rival contrario oponente
    - oculto secreto
    - revelar descubrir mostrar
    - impacto impactar acertar
    - igual empate justo exacto
    - límite máximo tope
    - subir subida arriba altura alto
    - cruzar atravesar través
    - poner colocar pongo
    - robar coger
    - quedar sobrar restante
    - jugar juego partida
    - duda errata error
  filler: >-
    el la los las lo un una unos unas de del al a en y e o u que q con por para se me te le les nos mi mis tu tus su sus yo es son está están estoy esté estar estando ser sea era fue hay ha han he si sí este esta esto estos estas ese esa eso como cómo cuál cuáles pero ya muy sobre significa significan significado quiere decir pasa ocurre sucede funciona funcionan regla reglas hace hacen hago hacer tengo tiene tienen tener tenemos quiero saber explica sirve favor algún alguna algo va van da dan sale salió
  weak: >-
    quién quiénes cuándo dónde cuánto cuánta cuántos cuántas puede pueden puedo podemos poder debe deben debo necesito necesita no sin cada todo toda todos todas solo aún todavía después antes tras más menos contra entre desde hasta durante otro otra otros otras mismo misma vez veces dos
strings:
  search:
    title: Buscar
    description: Encuentra una regla por una palabra, una pregunta, un código de resultado o un término de otro idioma.
    label: Buscar en las reglas
    placeholder: Palabra, pregunta o código
    hint: Pregunta con tus palabras, o escribe un código de resultado, un número de paso o un término de otro idioma.
    close: Cerrar
    only: 'Solo {{game}}'
    game: Juego
    asPage: Abrir como página
    failed: No se ha podido cargar la búsqueda. Comprueba la conexión y vuelve a intentarlo.
    needsScript: La búsqueda necesita JavaScript. Sin él, el glosario de cada juego te lleva a sus reglas.
    names:
      table: 'calculadora de {{title}}, resolver {{title}}, tabla de {{title}}'
    answers:
      count_one: '{{count}} resultado.'
      count_other: '{{count}} resultados.'
      instead: Hemos buscado «{{query}}».
      none: No hay nada sobre «{{query}}». Prueba con otra palabra.
      noneInGame: No hay nada sobre «{{query}}» en este juego.
      more: Mostrar más
  terms:
    rule: Leer la regla
  second:
    label: Segundo idioma
    none: Ninguno
    failed: No se ha podido cargar el segundo idioma.
