# Words that "vademecum import" knows in a chart, in any language. Case and accents do not count.

# Beside the figure of the lowest header, as in "2 or less".
lower: >-
  less, fewer, lower, under, below, worse, better, up to, at most, max, menos, menor, inferior,
  hasta, debajo, peor, mejor, máximo, máx, meno, minore, inferiore, fino, sotto, peggio, meglio,
  massimo, mniej, mniejszy, niżej, poniżej, do, gorzej, lepiej, maks, najwyżej, weniger, unter,
  bis, moins, jusqu

# Beside the figure of the highest header, as in "12 or more".
higher: >-
  more, greater, higher, over, above, better, worse, and up, plus, at least, from, min, más,
  mayor, superior, desde, encima, adelante, mejor, peor, al menos, mínimo, più, maggiore,
  superiore, oltre, sopra, da, in su, meglio, peggio, almeno, minimo, więcej, większy, wyżej,
  powyżej, ponad, od, lepiej, gorzej, co najmniej, mehr, über, ab, mais

# A cell that repeats the one above it.
ditto: >-
  ditto, do., same, as above, same as above, idem, id., igual, come sopra, c.s., jw., j.w., jw,
  jak wyżej, dito
