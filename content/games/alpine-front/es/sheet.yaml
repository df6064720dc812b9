sheet:
  firepower:
    title: Columna
    text: 'Suma la potencia de fuego, busca su intervalo y aplica todos los desplazamientos. Luego tira un dado: conviene sacar bajo. En el fuego defensivo, el objetivo son los atacantes.'
  fire-results:
    title: Resultado
    text: Solo afecta al objetivo. 1D2T es un paso perdido en total, dos puntos de desorganización por unidad y un nivel menos de trinchera.
  odds:
    title: Columna
    text: 'Ataque / defensa: redondea hacia abajo, aplica todos los desplazamientos y tira un dado.'
  edges:
    title: Fuera de la tabla
    text: Si la columna final es inferior a 1:2, el atacante sufre 1D2R sin tirar. Por encima de 5:1, usa 5:1.
  both-sides:
    title: Un resultado por bando
    text: 1D2R es un paso perdido en total, dos puntos de desorganización por unidad y una retirada.
  first-step:
    title: Primer paso
    text: En cada bando lo pierde la unidad cuya moral se usó.
