strings:
  resolver:
    column: Columna
    nextColumn: '{{label}}: con {{more}} más, la columna final sería {{header}}.'
    chances: Probabilidades
    chancesEach: Cada resultado
    chancesOthers: Todos los demás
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
    net: dado {{by}}
    more: Más
    steps: Fase
    target: Objetivo
    newTarget: Nuevo objetivo
    overspent: '{{name}}: usas {{spent}} y el límite está en {{left}}. Sigue solo si es correcto.'
    reopened: Es de tu historial. «Usar en mi partida» corrige esa entrada.
    correcting: Esto corrige la última tirada.
    split: No, es otra
