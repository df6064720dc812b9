phases:
  f1:
    title: Fase de iniciativa
  f2:
    title: Fase de patrullas
    question: ¿Hay patrullas en la mesa?
  f3:
    title: Fase de mando
  f4:
    title: Fase de activación
  f5:
    title: Fase de reorganización

steps:
  f1-1:
    title: Recuperar los dados de mando
    text: Ambos jugadores recuperan sus dados de mando.
  f1-2:
    title: Robar cartas de batalla
    text: Ambos jugadores roban cartas de batalla.
  f1-3:
    title: Tirada de iniciativa
    text: Se tira la iniciativa. Quien la gana es el jugador A en este turno, y el otro es el jugador B.
  f2:
    title: Mover las patrullas
    text: Los jugadores se alternan para mover todos los marcadores de patrulla, empezando por el jugador A. Si no hay patrullas en la mesa, esta fase se salta.
  f3-1:
    title: Mover a los generales
    text: Ambos jugadores pueden mover a sus generales. Un general también puede moverse más tarde, junto con su cuerpo o su división.
  f3-2:
    title: Colocar los marcadores de orden
    text: Cada jugador pone un marcador de orden boca abajo junto a cada uno de sus comandantes de cuerpo.
  f4-1:
    title: Activar un cuerpo
    text: El jugador activo, que al principio es el jugador A, elige un cuerpo y revela su marcador de orden. Hace el chequeo de orden y después ejecuta esa orden.
  f4-2:
    title: Cañoneo y fuego de contrabatería
    text: Antes de cualquier ataque, el jugador activo resuelve su cañoneo y el rival responde con fuego de contrabatería.
  f4-3:
    title: Ataques y reacciones
    text: El jugador activo declara los ataques de las unidades del cuerpo. El rival puede dar una orden de reacción a un cuerpo atacado, chequearla y declarar sus reacciones. Después se resuelven los ataques y los combates.
  f4-4:
    title: Movimientos restantes
    text: El cuerpo activo hace el resto de sus movimientos. Si no ha atacado, puede cañonear antes o después de mover, y el rival puede responder con fuego de contrabatería.
  f4-5:
    title: Mantener la iniciativa
    text: Una vez por turno, tras una de sus activaciones, el jugador A puede tirar para mantener la iniciativa. Si lo consigue, activa otro cuerpo (F4.1–F4.4). Después, o si falla, se pasa a F4.6.
  f4-6:
    title: Le toca al jugador B
    text: 'El jugador B elige: ejecuta la orden de un cuerpo que superó su chequeo de reacción (solo F4.2 y F4.3) o hace la activación completa de otro cuerpo (F4.1–F4.4).'
  f4-7:
    title: Alternarse hasta el último cuerpo
    text: Tras el cuerpo de B, el jugador A activa el siguiente de los suyos. Siguen alternándose hasta que han actuado todos los cuerpos de ambos ejércitos.
  f5-1:
    title: Quitar el estado de fijado
    text: Ambos jugadores se ocupan de quitar el estado de fijado. La hoja no dice si es automático.
  f5-2:
    title: Reagrupar y recuperar la cohesión
    text: Ambos jugadores reagrupan las unidades en desbandada y recuperan la cohesión de sus unidades.
  f5-3:
    title: Chequeo de aguante de las divisiones
    text: Ambos jugadores chequean el aguante de sus divisiones.
  f5-4:
    title: Comprobar la moral del ejército
    text: Ambos jugadores comprueban la moral de su ejército.
  f5-5:
    title: Quitar los marcadores de orden
    text: Se quitan de la mesa los marcadores de orden. Aquí termina el turno.
