strings:
  storage:
    blocked: Este navegador no permite guardar. Puedes seguir jugando, pero los cambios se perderán al salir de esta página.
    full: No queda espacio para guardar. Puedes seguir jugando, pero libera espacio o descarga una copia antes de salir de esta página.
    held: Los datos guardados no se pueden leer y no hay espacio para apartarlos. Siguen intactos, así que lo que juegues ahora no se guarda.
    corrupt: Había datos guardados dañados. Se ha apartado una copia.
    newer: Los datos guardados son de una versión más reciente de este sitio. Se ha apartado una copia.
    backup: Descargar una copia
    manage: Ver los datos guardados
    awake: Mantener la pantalla encendida
    awakeRefused: Este navegador no permite mantener la pantalla encendida.
