sheet:
  sections:
    movement: Movimento
  odds:
    title: Colonna
    text: Attacco / difesa, per difetto; poi sposta. Oltre 7:1, usa 7:1. Sotto 1:5, l’attaccante si arrende.
  die:
    title: Riga
    text: Tira un d10 e somma tutti i modificatori validi.
  blitzkrieg:
    title: Solo tipo corazzato
    text: Tedeschi dal 1941 all’agosto 1943; sovietici dal marzo 1944 al giugno 1945.
  blitzkrieg-odds:
    title: Almeno 3:1
    text: Arrotonda per difetto, sposta per i bombardieri e tira un d10 non modificato.
  weather:
    title: Meteo
    text: A ogni turno il giocatore tedesco tira un d10 per i due impulsi. Ogni coppia è casella 1/casella 2.
  boxes:
    title: Limiti
    text: Ogni casella limita il suo impulso. I bombardieri in eccesso non combattono, ma possono organizzarsi.
