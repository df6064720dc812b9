examples:
  zones:
    sides:
      blue: { name: Blue }
