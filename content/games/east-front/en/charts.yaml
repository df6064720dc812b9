inputs:
  allowance:
    label: Unit’s allowance
  weather:
    label: Weather
    options:
      clear: Clear
      light-mud: Light mud
      mud: Mud
      snow: Snow
  weather1:
    label: Impulse 1 weather
  weather2:
    label: Impulse 2 weather
  months:
    label: Months
    options:
      may-dec: May–December
      jan-apr: January–April
  box1:
    label: Box 1
  box2:
    label: Box 2
  flown:
    label: Flown in impulse 1
  flown2:
    label: Flown in impulse 2
charts:
  movement:
    name: Movement in impulse 1, all units
    result: Allowance in impulse 1
  impulse-2:
    name: Movement in impulse 2
    columns:
      german: German
      axis: Axis
      finnish: Finnish
      soviet: Soviet
  bombers:
    name: Bombers
    phase: Impulse {{number}}
    spend: Fly a bomber in impulse {{number}}
    limits: Box {{cap}} limits the whole turn to {{turn}}, and impulse 1 allows up to {{first}}.
    leaves: 'Impulse 2 gets what is left of the turn ({{turn}} − {{spent}} = {{rest}}), up to box 2, which is {{box}}. That leaves {{second}}.'
    forfeit_one: If no more fly in impulse 1, {{count}} bomber is lost for combat. It still organises as normal.
    forfeit_other: If no more fly in impulse 1, {{count}} bombers are lost for combat. They still organise as normal.
  bomber-scraps:
    name: Unplaced figures
