# yaml-language-server: $schema=schemas/site.json
# Your site's name, logo and covers. Every line is optional, and each path starts from this file.
format: 1
name:
  en: Club Rulebooks
  es: Reglamentos del club
  it: Regolamenti del club
  pl: Instrukcje klubowe
# logo: logo.png
covers:
  two-rivers: games/two-rivers/pictures/cover.svg
