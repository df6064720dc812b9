inputs:
  allowance:
    label: Limit ruchu jednostki
  weather:
    label: Pogoda
    options:
      clear: Dobra pogoda
      light-mud: Lekkie błoto
      mud: Błoto
      snow: Śnieg
  weather1:
    label: Pogoda, impuls 1
  weather2:
    label: Pogoda, impuls 2
  months:
    label: Miesiące
    options:
      may-dec: maj–grudzień
      jan-apr: styczeń–kwiecień
  box1:
    label: Pole 1
  box2:
    label: Pole 2
  flown:
    label: Użyte w impulsie 1
  flown2:
    label: Użyte w impulsie 2
charts:
  movement:
    name: Ruch w impulsie 1, wszystkie jednostki
    result: Limit ruchu w impulsie 1
  impulse-2:
    name: Ruch w impulsie 2
    columns:
      german: Niemcy
      axis: Oś
      finnish: Finowie
      soviet: Sowieci
  bombers:
    name: Bombowce
    phase: Impuls {{number}}
    spend: Wyślij bombowiec w impulsie {{number}}
    limits: Pole {{cap}} ogranicza całą turę do {{turn}}, a limit impulsu 1 to {{first}}.
    leaves: 'Na impuls 2 przechodzi reszta z tury ({{turn}} − {{spent}} = {{rest}}), ale nie więcej, niż podaje pole 2, czyli {{box}}. Limit wynosi więc {{second}}.'
    forfeit_one: Jeśli w impulsie 1 nie poleci ich więcej, {{count}} bombowiec nie weźmie udziału w walce. Organizuje się normalnie.
    forfeit_few: Jeśli w impulsie 1 nie poleci ich więcej, {{count}} bombowce nie wezmą udziału w walce. Organizują się normalnie.
    forfeit_many: Jeśli w impulsie 1 nie poleci ich więcej, {{count}} bombowców nie weźmie udziału w walce. Organizują się normalnie.
    forfeit_other: Jeśli w impulsie 1 nie poleci ich więcej, {{count}} bombowca nie weźmie udziału w walce. Organizują się normalnie.
  bomber-scraps:
    name: Nieprzypisane liczby
