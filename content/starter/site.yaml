# yaml-language-server: $schema=schemas/site.json
# Your site's name, logo and covers. Every line is optional, and each path starts from this file.
format: 1
name:
  en: The Thursday Club
  es: El Club de los Jueves
  it: Il Club del Giovedì
  pl: Klub Czwartkowy
# logo: logo.png
covers:
  two-rivers: games/two-rivers/pictures/cover.svg
