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
      saved: copia de seguridad, respaldo, backup, exportar, importar, datos guardados
    answers:
      count_one: '{{count}} resultado.'
      count_other: '{{count}} resultados.'
      questions_one: '{{count}} pregunta más sobre esta regla'
      questions_other: '{{count}} preguntas más sobre esta regla'
      instead: Hemos buscado «{{query}}».
      noPhrase: Ninguna regla tiene esa frase exacta, así que se han buscado sus palabras por separado.
      none: No hay nada sobre «{{query}}». Prueba con otra palabra.
      noneInGame: No hay nada sobre «{{query}}» en este juego.
      more: Mostrar más
  terms:
    rule: Leer la regla
  second:
    label: Segundo idioma
    none: Ninguno
    failed: No se ha podido cargar el segundo idioma.
