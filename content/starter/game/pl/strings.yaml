# yaml-language-server: $schema=../../../schemas/strings.json
# Every .yaml file in this folder is merged. Put quotes round text that holds a # or a colon.
title: Dwie Rzeki
summary: Zmyślona gra, która pokazuje, jak działa folder z treścią.
sides: { attacker: Atakujący, defender: Obrońca, blue: Niebieski, red: Czerwony }
inputs:
  attack: { label: Atak }
  defence: { label: Obrona }
  terrain: { label: Teren, options: { clear: Czysty, woods: Las, town: Miasteczko } }
  river: { label: Rzeka }
  guns: { label: Artyleria }
modifiers:
  woods: { label: Las, rule: Obrońca jest w lesie }
  town: { label: Miasteczko, rule: Obrońca jest w miasteczku }
  river: { label: Rzeka, rule: Wszyscy atakujący przekraczają rzekę }
  guns: { label: Artyleria, rule: Każda wspierająca bateria }
legend:
  'A#': 'Atakujący traci # poz. siły.'
  'D#': 'Obrońca traci # poz. siły.'
  R: Obrońca wycofuje się o jeden heks.
orders:
  lose-steps_one: Traci {{count}} poziom siły.
  lose-steps_few: Traci {{count}} poziomy siły.
  lose-steps_many: Traci {{count}} poziomów siły.
  lose-steps_other: Traci {{count}} poziomu siły.
  retreat: Wycofuje się o jeden heks.
tables:
  combat: { name: Walka, rows: Kostka, columns: Stosunek sił }
glossary:
  step:
    term: poziom siły
    definition: Jeden stopień siły jednostki.
    aliases: [strata, straty, step]
