title: Guerra de Secesión
summary: La secuencia del turno y un asistente para un juego a escala de cuerpo de ejército, al parecer de miniaturas.

notes:
  failed-order:
    title: Un cuerpo que falla el chequeo de orden cuenta como activado
    text: La hoja no dice qué pasa tras un chequeo fallido. Lo contamos como la activación de ese cuerpo, que no puede volver a elegirse en este turno.
  pending-reaction:
    title: Si supera el chequeo de reacción, la orden queda pendiente; si lo falla, el cuerpo sigue libre
    text: Ejecutar después la orden pendiente es la activación de ese cuerpo en el turno, así que el asistente solo deja reaccionar a los cuerpos que siguen libres. El que falla se activa con normalidad. La hoja solo dice que B puede elegir un cuerpo que lo superó.
  both-react:
    title: El jugador A puede reaccionar igual que B
    text: La hoja solo describe las reacciones de B, pero las activaciones de B siguen los mismos pasos. Por eso, cuando ataca B, un cuerpo de A puede reaccionar y ejecutar su orden más tarde.
  keep-initiative:
    title: Solo A puede tirar para mantener la iniciativa, y solo mientras a ambos bandos les quede algún cuerpo
    text: Parte de este paso es ilegible. Lo leemos como una tirada por turno, tras cualquiera de las activaciones de A. Renunciar a tirar no gasta la tirada, y un éxito da una activación más.
  corps-in-a-row:
    title: El bando al que le quedan cuerpos los activa seguidos
    text: Según la hoja, los jugadores se alternan hasta que han actuado todos los cuerpos. No dice qué pasa si un bando termina antes.
  initiative-roll:
    title: Cómo se tira la iniciativa
    text: 'La hoja no da dados, modificadores ni desempate. Tira como diga el reglamento del juego: el asistente solo pregunta quién ha ganado.'
  order-test:
    title: Cómo se chequea una orden o una reacción
    text: La hoja no da los dados ni el resultado necesario, ni dice qué hace un cuerpo que falla. El asistente solo pregunta si lo ha superado.
  keep-roll:
    title: Qué hay que sacar para mantener la iniciativa
    text: La hoja no da los dados ni el resultado necesario. El asistente solo pregunta si la tirada ha tenido éxito.
  pin-removal:
    title: Si el estado de fijado se quita automáticamente o con un chequeo
    text: La hoja solo da el título de este paso. No dice si se recuperan todas las unidades fijadas. Consulta el reglamento del juego.
  reorganisation-tests:
    title: Cómo se chequean el reagrupamiento, el aguante y la moral del ejército
    text: La hoja nombra estos pasos, pero no da dados, resultados necesarios ni efectos.
