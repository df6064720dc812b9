sheet:
  sections:
    movement: Movimiento
  odds:
    title: Columna
    text: Ataque / defensa, hacia abajo; luego desplaza. Por encima de 7:1, usa 7:1. Por debajo de 1:5, el atacante se rinde.
  die:
    title: Fila
    text: Tira un d10 (el 0 vale 10) y suma todos los modificadores aplicables.
  blitzkrieg:
    title: Solo blindados
    text: Alemanes, de 1941 a agosto de 1943; soviéticos, de marzo de 1944 a junio de 1945.
  blitzkrieg-odds:
    title: Al menos 3:1
    text: Desplaza por los bombarderos y tira un d10 sin modificar.
  weather:
    title: Clima
    text: El jugador alemán tira un d10 cada turno para los dos impulsos. Cada par es casilla 1/casilla 2.
  boxes:
    title: Límites
    text: La casilla 1 limita el impulso 1; la 2, el 2. Los que sobren no combaten, pero pueden organizarse.
