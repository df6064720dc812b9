examples:
  zones:
    sides:
      blue: { name: Blu }
