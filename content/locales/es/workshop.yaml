strings:
  workshop:
    title: Taller
    lead: Pega una tabla de cualquier juego y quedará lista para resolver combates. No sale de este navegador hasta que la envíes.
    invite: ¿No está tu juego? Pega su tabla y juega con ella en dos minutos.
    needsScript: El taller necesita JavaScript.
    yours: Tus propias tablas
    mark: Tabla de un jugador
    pages: Páginas de este juego
    play: Jugar
    edit: Editar
    back: Ir al taller
    addChart: Añadir una tabla
    deleteGame: Eliminar este juego
    cancel: Cancelar
    undo: Deshacer cambio
    saved: Cada cambio se guarda.
    settled: todo listo
    unread: 'No se ha entendido y queda fuera:'
    words:
      game: Mi juego
      chart: Tabla
      shots: Dados
      toHit: Impacta con
      toSave: Salva con
      hits: Impactos
      saves: Tiradas de salvación
      saved: Salvados
      losses: Impactos no salvados
      attackDice: Dados del atacante
      defenceDice: Dados del defensor
      pairsLost: Parejas perdidas
      edgesText: La tabla no dice qué ocurre ahí. Búscalo en el reglamento y fíjalo en Editar, Extremos.
      assumed: Es una suposición a partir de la tabla. Compruébalo en el reglamento y confírmalo en Editar.
    paste:
      label: Pega aquí tu tabla
      taken: El texto de esta tabla
      spent: El texto, antes de tus correcciones en la tabla
      sample: "Dado  1:1  2:1  3:1\n1-2   AR   EX   DR\n3-4   EX   DR   DR\n5-6   DR   DR   DE"
      hint: Cópiala de un PDF, una web o una hoja de cálculo, con sus modificadores y su leyenda si los tiene. O escríbela, con espacios entre las casillas.
      file: Elegir un archivo
    grid:
      understood: Esto es lo que se ha entendido. Toca una casilla para corregirla.
      file: Esto es lo que se ha leído. Toca una casilla para corregirla.
      waiting: Esta corrección aún no se ha guardado. Toca una casilla para seguir.
      cell: Fila {{row}}, columna {{column}}
      giveUp: Descartar la corrección
      remove:
        row: Quitar esta fila
        column: Quitar esta columna
    asks:
      none: Aún no hay tabla. Hace falta una línea de encabezados de columna y, debajo, filas que empiecen por su encabezado.
      format: Este archivo no se puede leer. Elige un XLSX, ODS, CSV, un archivo de texto o una página web guardada. De un PDF o una foto, copia el texto de la tabla y pégalo.
      encoding: Este archivo no está en UTF-8. ¿Para qué idiomas se escribió?
      large: Es demasiado grande. Una tabla admite {{results}} resultados distintos y {{modifiers}} modificadores, y un juego, {{charts}} tablas con {{cells}} casillas en total. El texto puede ocupar {{pasted}}, y una hoja de cálculo, {{file}}.
      long: La casilla marcada es demasiado larga. Acórtala.
      several: Aquí hay varias tablas. ¿Cuál quieres?
      hidden: La única tabla está en una hoja oculta. ¿Es la que quieres?
      unseen: En el archivo, la casilla marcada está oculta, tachada o no es texto normal. Corrígela, quita su fila o su columna, o tómala tal como se ve.
      spaces: Los espacios no dejan claro dónde acaba cada casilla. Pon los encabezados en una sola línea, y un punto y coma entre las casillas de cada línea.
      outside: La casilla marcada queda fuera de la tabla, pero podría ser parte de ella. Si lo es, quita lo que las separa. Si no, quita su fila o su columna.
      corner: En la esquina pone «{{cell}}», así que pueden faltar encabezados. ¿Es solo un título?
      noHeader: Al lugar marcado le falta el encabezado. Escríbelo, o quita su fila o su columna.
      rightHeaders: La columna marcada parece la de los encabezados de fila, que van a la izquierda. Llévala allí o quítala.
      kind: ¿Qué son «{{cell}}» y los demás encabezados de su línea?
      header: «{{cell}}» no es como los demás encabezados. Corrígelo, o quita su fila o su columna.
      gap: Hay un hueco antes de «{{cell}}». Corrige un encabezado, o indica que cada uno significa «este valor o más».
      order: «{{cell}}» se solapa con su vecino o está fuera de orden. Corrige uno de los dos.
      twice: El encabezado «{{cell}}» está repetido. Cambia uno.
      open: ¿«{{cell}}» incluye los valores que quedan más allá?
      start: «{{cell}}» no dice en qué proporción empieza su columna. Escribe la más baja, por ejemplo 7:1.
      natural: «{{cell}}» se refiere a la tirada sin modificar, y el taller no puede aplicarlo. Quita esa fila o columna y aplícalo tú.
      twoRolls: «{{cell}}» pueden ser dos tiradas o un decimal. Si son dos tiradas, escríbelas como 2-3.
      date: Una hoja de cálculo convirtió la casilla marcada en la fecha «{{cell}}». ¿Qué va primero en tus fechas?
      thousands: ¿«{{cell}}» son miles o es un decimal?
      retype: «{{cell}}» se ha estropeado por el camino. Vuelve a escribirlo.
      blank: Hay casillas vacías. Rellénalas o indica qué significan.
      side: Cada casilla tiene una parte para cada bando. ¿De quién es «{{cell}}»?
      roll: «{{cell}}» no es una tirada de estos dados. Corrígelo.
      target: Las demás casillas son números que hay que sacar, pero «{{cell}}» no. Corrígelo.
      inverted: Las casillas parecen tiradas. Si lo son, ¿dónde están los resultados?
      restored: Una hoja de cálculo convirtió valores como «{{cell}}» en fechas u horas. Se han recuperado, así que revísalos.
      footnote: Se ha quitado la llamada de nota de «{{cell}}». Aplica tú lo que diga esa nota.
      leftOut: «{{cell}}» no encabeza cifras, así que se ha dejado fuera.
      steps: Los encabezados se saltan valores, así que un valor entre dos de ellos usa el menor.
      misfit: Aquí hay algo que no encaja con el resto de la tabla. Comprueba que cada fila tenga un resultado bajo cada encabezado.
      offline: No se ha podido cargar una parte del taller. Comprueba la conexión y vuelve a abrir esta página.
    choices:
      right: Está bien así
      correct: Corregir la casilla
      write: Escribir {{text}}
      clear: Vaciarla
      asShown: Tomarla tal como se ve
      range: Dejarla fuera
      twoLines: Cada fila tiene una línea por bando
      dice:
        none: Aquí no se tira nada
      kind:
        odds: Proporciones
        bands: Números o intervalos
        thresholds: Este valor o más
        names: Todos son nombres para elegir
      blank:
        none: Sin efecto
        lost: Ilegibles
      dates:
        day-first: El día
        month-first: El mes
      encoding:
        windows-1252: Europa occidental
        windows-1250: Europa central
      results:
        columns: Arriba
        rows: A un lado
    forms:
      name: Nombre
      dice: Dados
      edges: Extremos
      results: Resultados
      leads: Segunda tabla
      pattern: Dados
    name:
      game: Nombre del juego
      chart: Nombre de la tabla
      columns: ¿Qué decide la columna?
      rows: ¿Qué decide la fila?
      sample: Potencia de fuego
    dice:
      ask: ¿Qué dados se tiran en esta tabla?
      which: Qué se tira
      none: Sin dados
      other: Otros…
      use: La tirada…
      rows: decide la fila
      columns: decide la columna
      at-least: debe igualar o superar la casilla
      at-most: no debe superar la casilla
      firstYear: Primer año
      lastYear: Último año
    edges:
      hint: Las proporciones, los desplazamientos y los modificadores pueden salirse de la tabla. Cada juego lo resuelve a su manera, así que mira tu reglamento.
      left_one: '{{count}} sin fijar'
      left_other: '{{count}} sin fijar'
      ask: ¿Y si la proporción o la tirada se salen de la tabla?
      useNearest: Usar la más cercana
      unsaid: 'Sin fijar: no hay resultado'
      unavailable: No se permite
      result: Siempre {{result}}
      nearest:
        columns: Usar esa columna
        rows: Usar esa fila
      columns:
        below: A la izquierda de la columna {{header}}
        above: A la derecha de la columna {{header}}
      rows:
        below: Antes de la fila {{header}}
        above: Después de la fila {{header}}
      roll:
        below: Tirada por debajo de {{header}}
        above: Tirada por encima de {{header}}
    modifier:
      add: + Añadir modificador
      new: Nuevo modificador
      old: Modificador
      other: Otra cosa…
      addIt: Añadir
      save: Guardar
      delete: Eliminar este modificador
      ask: ¿Qué hace «{{label}}»?
      all:
        add: Los {{number}} van a la tirada
        shift: Los {{number}} son desplazamientos
      label: ¿Cuándo se aplica?
      sample: Río
      does: ¿Qué hace?
      kinds:
        shift: Desplaza
        add: Modifica la tirada
        multiply: Multiplica
      of: ¿A qué bando?
      factor: ¿Por cuánto?
      sign: ¿En qué sentido?
      amount: ¿Cuánto?
      counts: ¿Cuántas veces?
      once: Una vez
      each: Por cada punto
      columns: { back: ← Izq., 'on': Dcha. → }
      rows: { back: ↑ Arriba, 'on': ↓ Abajo }
      roll: { back: − Resta, 'on': + Suma }
    effects:
      add: '{{by}} a la tirada'
      each: '{{effect}} por cada uno'
      every: '{{effect}} por cada {{every}}'
      idle: aquí no tiene efecto
      columns:
        back_one: '{{count}} columna a la izquierda'
        back_other: '{{count}} columnas a la izquierda'
        on_one: '{{count}} columna a la derecha'
        on_other: '{{count}} columnas a la derecha'
      rows:
        back_one: '{{count}} fila hacia arriba'
        back_other: '{{count}} filas hacia arriba'
        on_one: '{{count}} fila hacia abajo'
        on_other: '{{count}} filas hacia abajo'
    list:
      paste: O pega la lista de modificadores de la tabla
      sample: "Río: 1 columna a la izquierda\n+1 a la tirada por cada líder"
      added_one: Se ha añadido {{count}} modificador.
      added_other: Se han añadido {{count}} modificadores.
    key:
      paste: O pega la leyenda de la tabla
      sample: "DR = El defensor se retira\nEX = Intercambio"
    results:
      left_one: '{{count}} sin describir'
      left_other: '{{count}} sin describir'
      number: '# representa el número de un resultado. Úsalo también en tu texto.'
      answer: Una casilla es…
      code: un código con su significado
      text: la respuesta tal cual
      row: parte de la respuesta, que es la fila entera
    leads:
      hint: ¿Algún resultado pide tirar en otra tabla, como un chequeo de moral? La resolución seguirá en ella. Si el resultado tiene un significado, también se muestra.
      'on': Con {{code}}, ir a
      none: ninguna
      new: Nueva tabla
    patterns:
      title: O empieza con una plantilla
      pool:
        name: Puñado de dados
        text: Tira un dado por unidad y cuenta los impactos.
      saves:
        name: Impactos y salvaciones
        text: Cuenta los impactos y tira para salvar cada uno.
      pairs:
        name: Dados contra dados
        text: Tiran ambos bandos y se compara el más alto con el más alto.
      die: Tipo de dado
      good: Se impacta sacando
      high: Alto
      low: Bajo
      at-least: '{{value}} o más'
      at-most: '{{value}} o menos'
      hit: Por defecto, un dado impacta con
      save: Por defecto, un impacto se salva con
      noSave: Sin tirada de salvación
      ties: El empate lo gana
      nobody: Nadie
      meaning: 'Qué significa el resultado, con # para su número'
    problems:
      unnamed: Indica cuándo se aplica, por ejemplo «Río».
      amount: Escribe un número entero del 1 al 99.
      dice: Los encabezados o las casillas no encajan con esa tirada, así que no se ha cambiado nada.
      lead: Esas dos tablas no se pueden enlazar. Una tabla no puede volver a sí misma, y un resultado con dos bandos solo puede llevar a una tabla de uno.
      damaged: Eso no encaja con esta tabla, así que no se ha cambiado nada.
      newer: Este juego lo guardó una versión más reciente del sitio, así que no se ha cambiado nada.
      large: Una tabla admite {{modifiers}} modificadores, y un juego, {{charts}} tablas. No se ha cambiado nada.
    edits:
      addChart: la nueva tabla
      deleteChart: eliminar una tabla
      deleteGame: eliminar el juego
      text: el cambio en el texto
      cell: la corrección de la tabla
      name: el nombre
      dice: los dados
      edges: los extremos
      modifier: el modificador
      deleteModifier: eliminar un modificador
      list: los modificadores pegados
      key: la leyenda pegada
      meaning: el significado de un resultado
      lead: la segunda tabla
    send:
      title: Enviar
      about: El enlace lleva el juego entero tal como está ahora. Quien lo abra podrá jugar al momento.
      link: Enlace a este juego
      share: Compartir…
      copyFailed: Selecciona el enlace de arriba y cópialo.
      qr: Código QR del enlace
      noQr: Este juego es demasiado grande para un código QR.
      long: Este juego es demasiado grande para un código QR, y algunas aplicaciones cortan un enlace tan largo. Es más seguro el archivo.
      file: Guardar como archivo
      fileHint: Quien lo reciba lo abre en el taller, con «Elegir un archivo».
      folder: Descargar como carpeta de contenido
      folderHint: Para un club que quiera publicarlo en su propio sitio Vademecum.
    guest:
      keep: Guardar
      open: Abrir el mío
      about: Este juego lo ha hecho un jugador, y aquí nadie lo ha revisado. No se queda en este navegador a menos que lo guardes.
      unsaved: No se ha podido guardar, porque el almacenamiento de este navegador está lleno o bloqueado. El enlace sigue funcionando.
    refused:
      unchanged: No se ha cambiado nada.
      damaged: Este juego está cortado o dañado. Pide otra vez el enlace entero o el archivo.
      newer: Este juego viene de una versión más reciente del sitio. Ábrelo en el sitio donde se hizo, o prueba de nuevo tras una actualización.
      large: Este juego es demasiado grande. Puede tener {{charts}} tablas, con {{cells}} casillas, {{letters}} letras de códigos distintos y 500 kB en total.
      backup: Esto es una copia de seguridad. Impórtala en «Partidas guardadas».
      unreadable: Este archivo está vacío o no se ha podido leer.
      absent: Este juego está en otro navegador o se ha eliminado. Para pasar un juego, usa su botón «Enviar» y no la barra de direcciones.
      deleted: El juego se ha eliminado. Queda una copia en «Partidas guardadas».
