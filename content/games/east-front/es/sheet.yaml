sheet:
  sections:
    movement: Movimiento
  odds:
    title: Columna
    text: 'Ataque / defensa: redondea hacia abajo y desplaza. Con más de 7:1, usa 7:1; con menos de 1:5, el atacante se rinde.'
  die:
    title: Fila
    text: Tira un d10 y suma todos los modificadores aplicables.
  blitzkrieg:
    title: Solo tipo blindado
    text: Alemanes, de 1941 a agosto de 1943; soviéticos, de marzo de 1944 a junio de 1945.
  blitzkrieg-odds:
    title: Al menos 3:1
    text: Redondea hacia abajo, desplaza por los bombarderos y tira un d10 sin modificar.
  weather:
    title: Clima
    text: El jugador alemán tira un d10 cada turno para los dos impulsos. Cada par es casilla 1/casilla 2.
  boxes:
    title: Límites
    text: Cada casilla limita su impulso. Los bombarderos que sobren no combaten, pero pueden organizarse.
