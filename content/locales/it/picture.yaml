strings:
  picture:
    enlarge: Ingrandisci l’immagine
    closer: Ingrandisci
    further: Riduci
    close: Chiudi
