turnExample:
  formations:
    0: { 0: Ashwell, 1: Brandt, 2: Corley, 3: Denton }
    1: { 0: Elwood, 1: Farrow, 2: Galt }
  moments:
    initiative:
      title: La Confederación gana la iniciativa
      text: Ambos jugadores recuperan sus dados de mando (F1.1) y roban cartas de batalla (F1.2). La Confederación gana la tirada (F1.3), así que en este turno es el jugador A, y la Unión, el jugador B.
    orders:
      title: Cada cuerpo recibe una orden
      text: No hay patrullas en la mesa, así que se salta F2. Mueven los generales (F3.1) y cada uno de los siete cuerpos recibe un marcador de orden boca abajo (F3.2). El jugador A activa primero.
    attack:
      title: Elwood ataca
      text: La Confederación revela la orden de Elwood, que supera el chequeo (F4.1). Como va a atacar, primero vienen su cañoneo y la contrabatería de la Unión (F4.2). Después declara ataques contra el cuerpo de Brandt.
    reaction:
      title: Brandt reacciona
      text: 'La Unión da a Brandt una orden de reacción, y él supera el chequeo (F4.3). Su orden queda pendiente: aún no ha actuado, y la ejecutará cuando la Unión lo elija.'
    keep:
      title: La ocasión de repetir
      text: Se resuelven los combates y Elwood hace el resto de sus movimientos (F4.4). A ambos bandos les quedan cuerpos y la tirada está sin usar, así que la Confederación puede tirar para mantener la iniciativa (F4.5).
    second-corps:
      title: Se mantiene la iniciativa, pero Farrow falla
      text: La tirada tiene éxito y la Confederación activa un segundo cuerpo. Farrow falla el chequeo de orden (F4.1), lo que cuenta igualmente como su activación. La tirada está gastada y le toca a la Unión (F4.6).
    pending-order:
      title: Brandt ejecuta su orden
      text: La Unión podría activar por completo cualquiera de sus tres cuerpos libres, pero elige a Brandt. No hace otro chequeo y solo juega F4.2 y F4.3. Galt podría reaccionar, pero no lo hace. Vuelve a tocarle a la Confederación (F4.7).
    march:
      title: Galt marcha
      text: Galt supera el chequeo y no ataca, así que pasa directamente a mover (F4.4). Podría cañonear antes o después. No hay una segunda tirada para mantener la iniciativa, y le toca a la Unión.
    in-a-row:
      title: La Unión sigue sola
      text: A la Confederación no le quedan cuerpos, así que la Unión activa los suyos seguidos. Ashwell y después Corley superan el chequeo y marchan. Solo queda Denton.
    reorganisation:
      title: Termina el turno
      text: 'Denton también supera el chequeo y marcha: todos los cuerpos han actuado una vez. Ambos jugadores se reorganizan (F5.1–F5.5). En el turno siguiente se vuelve a tirar la iniciativa.'
