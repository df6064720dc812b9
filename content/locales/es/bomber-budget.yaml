strings:
  budget:
    left: Quedan
    newTurnHint: 'Nuevo turno: revisa la fecha y el clima.'
    fought: Lo que indicas al resolver un combate se cuenta aquí automáticamente.
    forfeited: 'Sin usar a tiempo, ya no combaten: {{count}}.'
    overspent: '{{phase}}: tus combates han superado el límite.'
    source:
      no-date: Elige la fecha o escribe las dos casillas de tu propia tabla.
      no-row: La tabla no tiene fila para este bando y esta fecha. Si la tuya sí, escribe sus dos casillas.
      lost: Escribe las dos casillas de tu propia tabla. Quedarán guardadas.
      confirmed: La tabla da {{pair}}, y la hoja original lo confirma.
      unconfirmed: En la tabla leemos {{pair}}. Si la tuya dice otra cosa, corrígelo.
      own: 'Tus propias casillas: {{pair}}.'
    useChart: Usar el {{pair}} de la tabla
    key: Cada par es casilla 1/casilla 2. Los pares en negrita están confirmados, † señala una interpretación nuestra y las casillas vacías se han perdido.
  guided:
    boxes: '{{side}}, {{date}}, {{weather}}: las casillas marcan {{boxes}}.'
    case: 'Caso {{number}}. {{label}}: {{spent}}.'
    tokens:
      free: Para todo el turno
      forfeit: Se pierden
