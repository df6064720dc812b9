strings:
  pages:
    sheet:
      title: Resumen de reglas
      description: Todo el juego en un folio, listo para imprimir.
  search:
    names:
      sheet: hoja de ayuda, chuleta, ayuda de juego, imprimir, PDF
  paper:
    sections: Secciones
    size: Papel
    sizes:
      a4: A4
      letter: Carta
    large: Letra grande
    secondHint: El segundo idioma de la hoja se elige en el menú de idiomas, arriba.
    nothing: Elige al menos una sección.
    print: Imprimir
    download: 'El resumen estándar:'
    sides_one: Ocupa {{count}} cara.
    sides_other: Ocupa {{count}} caras.
    revision: Revisión {{revision}}
    qr: Código QR de este resumen en la web
    results: Resultados
    notes: Interpretaciones, dudas y lagunas
    columns: 'Columnas: {{name}}'
    cells: 'Casillas: {{sides}}'
    bookmarks: Mis marcadores
    noBookmarks: No tienes marcadores en este juego. Toca ☆ junto a una regla y aparecerá aquí.
    enlarge: Ampliar para leer
    continued: '{{title}} (continuación)'
    busy: Ajustando al papel…
    landscape: En horizontal.
    type: 'Letra más pequeña: {{size}} pt.'
    leftOver: 'Lo que no cabe en {{sides}} caras, ni con letra de {{size}} pt: {{names}}.'
    tooLong: 'Se omite por ser demasiado largo para una hoja: {{names}}.'
    failed: No se han podido cargar las reglas de esta hoja.
    below: Por debajo de {{header}}
    above: Por encima de {{header}}
    ends:
      columns:
        below: la primera columna
        above: la última columna
      rows:
        below: la primera fila
        above: la última fila
    nearest:
      columns: Usa esa columna.
      rows: Usa esa fila.
    unavailable: No se puede usar la tabla.
    automatic: El resultado es siempre {{result}}.
    needsKey: 'Cada casilla da la tirada necesaria y su probabilidad antes de tirar. Guion: ninguna tirada basta.'
    sure: 'Sombreado: «{{partial}}» supone siempre «{{full}}».'
