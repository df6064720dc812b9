strings:
  resolver:
    column: Columna
    nextColumn: '{{label}}: con {{more}} más, la columna final sería {{header}}.'
    chances: Probabilidades
    compare: 'Comparar: {{table}}'
    useThis: Usar esta
    instead: 'Ir a: {{table}}'
    die: Toca el número que ha salido
    dieOfTen: Toca el número que ha salido (0 es 10)
    dieNumber: Dado {{number}}
    furtherDie: 'Segunda tirada: toca el número'
    tens: Dado de las decenas
    units: Dado de las unidades
    roll: Tirar
    automatic: sin tirada
    next: Siguiente combate
    undo: Deshacer
    copyLink: Copiar enlace
    carryOn: Seguir con el mismo hexágono
    carriedChange: '{{label}}: queda en {{to}} (era {{from}}).'
