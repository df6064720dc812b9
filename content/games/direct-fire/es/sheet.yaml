sheet:
  sections:
    opportunity: Fuego de oportunidad, unidades fijadas y activación
  target:
    title: 1. Objetivo
    text: Debe estar en línea de visión y al alcance de quien dispara.
  range:
    title: 2. Distancia
    text: Cuenta los hexágonos, incluido el del objetivo pero no el de quien dispara.
  hit:
    title: 3. Impacto
    text: Tira dos dados. Cada uno debe superar la distancia.
  loss:
    title: 4. Baja
    text: Si impactas, suma esos mismos dados. Deben igualar o superar la distancia más la defensa, el número verde a la vista.
  opportunity-fire:
    title: Fuego de oportunidad
    text: Una unidad puede disparar una vez por cada hexágono en el que entre un enemigo a su alcance y a la vista. Si falla, el enemigo puede seguir.
  stacks:
    title: Apilamientos
    text: Si un apilamiento mueve junto, quien dispara elige una sola de sus unidades. Las demás pueden seguir.
  pinned:
    title: Unidades fijadas
    text: Cualquier impacto fija a una unidad en movimiento, que se detiene. Quita los marcadores al empezar la siguiente activación.
  not-moving:
    title: Objetivo que no se mueve
    text: No queda fijado. Solo cuenta la baja.
  own-activation:
    title: En tu activación
    text: Cada unidad puede disparar una vez. Puede mover y luego disparar, pero no al revés.
  who-may-fire:
    title: Quién puede disparar
    text: Las unidades fijadas o gastadas también pueden.
