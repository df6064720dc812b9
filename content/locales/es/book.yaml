strings:
  pages:
    book:
      title: El reglamento completo
      description: Todas las reglas juntas, con índice y números de página, para imprimir.
  book:
    print: Imprimir
    sizes:
      a4: A4
      letter: Carta
    busy: Componiendo las páginas… {{percent}} %
    ready_one: '{{count}} página, en A4 o carta.'
    ready_other: '{{count}} páginas, en A4 o carta.'
    needsScript: Para reunir el reglamento hace falta JavaScript. Cada capítulo se puede leer e imprimir por separado.
    unready: El reglamento aún no se había cargado. Espera a que aparezcan sus páginas y vuelve a imprimir.
