examples:
  zones:
    sides:
      blue: { name: Niebiescy }
