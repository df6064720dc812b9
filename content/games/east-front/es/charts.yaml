inputs:
  allowance:
    label: Capacidad de la unidad
  weather:
    label: Clima
    options:
      clear: Buen tiempo
      light-mud: Barro ligero
      mud: Barro
      snow: Nieve
  weather1:
    label: Clima, impulso 1
  weather2:
    label: Clima, impulso 2
  months:
    label: Meses
    options:
      may-dec: mayo–diciembre
      jan-apr: enero–abril
  box1:
    label: Casilla 1
  box2:
    label: Casilla 2
  flown:
    label: Usados en el impulso 1
  flown2:
    label: Usados en el impulso 2
charts:
  movement:
    name: Movimiento en el impulso 1, todas las unidades
    result: Capacidad en el impulso 1
  impulse-2:
    name: Movimiento en el impulso 2
    columns:
      german: Alemanes
      axis: Eje
      finnish: Finlandeses
      soviet: Soviéticos
  bombers:
    name: Bombarderos
    phase: Impulso {{number}}
    spend: Usar bombardero (impulso {{number}})
    limits: La casilla {{cap}} limita todo el turno a {{turn}}, y el impulso 1 admite hasta {{first}}.
    leaves: 'Al impulso 2 pasa lo que sobra del turno ({{turn}} − {{spent}} = {{rest}}), sin superar la casilla 2, que es {{box}}. Se queda en {{second}}.'
    forfeit_one: Si no vuelan más en el impulso 1, {{count}} bombardero ya no combate. Se organiza como siempre.
    forfeit_other: Si no vuelan más en el impulso 1, {{count}} bombarderos ya no combaten. Se organizan como siempre.
  bomber-scraps:
    name: Cifras sin situar
