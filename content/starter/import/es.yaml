# The words of the pages and strings that "vademecum import --into" writes.
attack: Ataque
defence: Defensa
columnValue: Columna
rowValue: Fila
line: Línea
shift: Desplazamiento
modifier: Modificador a la tirada
attacker: Atacante
defender: Defensor
roll: Tirada
odds: Proporción
difference: Ataque − defensa
percentage: Ataque en % de la defensa
result: Resultado
undescribed: Aún sin describir.
reach: 'Saca # o más.'
success: Éxito
failure: Fallo
succeeds: La tirada alcanza el número.
fails: La tirada se queda corta.
stayUnder: 'Saca # o menos.'
staysUnder: La tirada no supera el número.
goesOver: La tirada supera el número.
description: Introduce los datos y lee el resultado.
results: Resultados
home: Tablas y reglas, a mano.
edgesTitle: Más allá de este extremo de la tabla no hay resultado
edgesText: La tabla no dice qué ocurre ahí, y quien mantiene este sitio aún no lo ha fijado. Consulta el reglamento del juego.
diceTitle: Los dados son una suposición
stepsTitle: Un valor entre dos encabezados usa el menor
assumed: Se dio por supuesto al importar la tabla. El reglamento del juego puede decir otra cosa.
effect: Efecto
modifiers: Modificadores
date: Fecha
yearsTitle: Los años disponibles son una suposición
modifiersTitle: La forma de aplicar este modificador es una suposición
