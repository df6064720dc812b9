strings:
  picture:
    enlarge: Ampliar la imagen
    closer: Acercar
    further: Alejar
    close: Cerrar
