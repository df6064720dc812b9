title: Fuego directo
summary: Carros y cañones sobre hexágonos. Dos dados para impactar, fijar y destruir, con un ejemplo de juego.
groups: { target: Objetivo }
inputs:
  range: { label: Distancia, hint: 'En hexágonos: cuenta el del objetivo, no el propio.' }
  defence: { label: Defensa, hint: El número verde que muestra ahora el objetivo. }
  pinned: { label: Fijado }
  moving: { label: En movimiento }
  spent: { label: Ya gastado }
modifiers:
  range:
    label: Distancia
    rule: Cada hexágono hasta el objetivo, contando el suyo y no el de quien dispara
  defence: { label: Defensa, rule: Cada punto del número verde que muestra ahora el objetivo }
names: { miss: Fallo, hit: Impacto, loss: Baja }
legend:
  miss: Algún dado no supera la distancia. No pasa nada.
  hit: Los dos dados superan la distancia, pero su suma no llega a defensa más distancia. Un objetivo en movimiento queda fijado.
  loss: Un impacto cuya suma iguala o supera defensa más distancia. Un objetivo intacto queda gastado, y fijado si se movía; uno ya gastado, eliminado.
orders:
  unharmed: El objetivo sale ileso.
  no-loss: El objetivo no sufre ninguna baja.
  pinned: Queda fijado y termina su movimiento.
  pin-ignored: Como no se está moviendo, la fijación se ignora.
  flip: El objetivo se voltea a su cara gastada.
  eliminated: El objetivo ya estaba gastado y queda eliminado.
meanings:
  pinned: Queda fijado
  flip: Se voltea a gastado
  eliminated: Queda eliminado
resolver: { next: Siguiente disparo }
followUps: { closer: Un hexágono más cerca }
notes:
  one-shot:
    title: Cada unidad dispara una vez en su propia activación
    text: La hoja limita a un disparo al jugador alemán, que tiene una sola unidad, pero dos unidades soviéticas disparan en una misma activación. Entendemos que el límite es de un disparo por unidad.
  pins-off:
    title: Las unidades dejan de estar fijadas al empezar la siguiente activación
    text: La hoja quita todos los marcadores de fijado al comenzar la activación alemana, pero no da una regla general. Hacemos lo mismo al principio de cada activación.
  spent-gun-defence:
    title: El ejemplo supone una defensa de 5 para el cañón gastado
    text: La hoja no da ese número, así que el paso H repite la defensa del cañón intacto. La tirada de 12 a distancia 3 lo elimina con cualquier defensa de hasta 9.
  maps:
    title: Los mapas del ejemplo se han perdido
    text: Nuestra copia de la hoja solo conserva el texto. El mapa es una reconstrucción que respeta sus distancias.
  spent-defence:
    title: La defensa de la cara gastada no está en la hoja
    text: La hoja solo da la defensa de las unidades intactas. Usa el número verde que muestre ahora la ficha.
  terrain-effects:
    title: Los efectos del terreno no están en la hoja
    text: El ejemplo transcurre en campo abierto. Menciona que hay terreno que bloquea la visión, pero no dice cuál ni si alguno protege al objetivo. Consulta el reglamento del juego.
  soviet-ranges:
    title: El alcance de las unidades soviéticas no está en la hoja
    text: Del ejemplo solo se deduce que el cañón anticarro y el T-34 llegan al menos a 3 hexágonos, y que el KV-2 no llega a 4. Toma los valores de tu juego.
tables:
  fire: { name: Disparo, rows: Dado menor − distancia, columns: Suma − distancia − defensa }
