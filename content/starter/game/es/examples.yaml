examples:
  zones:
    sides:
      blue: { name: Azul }
