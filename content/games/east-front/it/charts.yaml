inputs:
  allowance:
    label: Capacità dell’unità
  weather:
    label: Meteo
    options:
      clear: Sereno
      light-mud: Fango leggero
      mud: Fango
      snow: Neve
  weather1:
    label: Meteo, impulso 1
  weather2:
    label: Meteo, impulso 2
  months:
    label: Mesi
    options:
      may-dec: maggio–dicembre
      jan-apr: gennaio–aprile
  box1:
    label: Casella 1
  box2:
    label: Casella 2
  flown:
    label: Usati nell’impulso 1
  flown2:
    label: Usati nell’impulso 2
charts:
  movement:
    name: Movimento nell’impulso 1, tutte le unità
    result: Capacità nell’impulso 1
  impulse-2:
    name: Movimento nell’impulso 2
    columns:
      german: Tedeschi
      axis: Asse
      finnish: Finlandesi
      soviet: Sovietici
  bombers:
    name: Bombardieri
    phase: Impulso {{number}}
    spend: Usa un bombardiere (impulso {{number}})
    limits: La casella {{cap}} limita l’intero turno a {{turn}}; nell’impulso 1 il massimo è {{first}}.
    leaves: 'All’impulso 2 va ciò che resta del turno ({{turn}} − {{spent}} = {{rest}}), senza superare la casella 2, che vale {{box}}. Il massimo è quindi {{second}}.'
    forfeit_one: Se non ne volano altri nell’impulso 1, {{count}} bombardiere non combatte più. Si organizza come al solito.
    forfeit_other: Se non ne volano altri nell’impulso 1, {{count}} bombardieri non combattono più. Si organizzano come al solito.
  bomber-scraps:
    name: Cifre non collocate
