strings:
  offline:
    saving: Guardando para usar sin conexión…
    ready: Disponible sin conexión
    failed: Aún no está disponible sin conexión
    update: Nueva versión
    apply: Actualizar
    later: Luego
    missing: 'Aún no disponible sin conexión: {{names}}'
    stuck: No se ha podido actualizar la copia guardada, así que estas reglas pueden estar desfasadas.
    live: No se ha podido actualizar la copia sin conexión, así que estás leyendo la página en línea.
    moved: Este sitio ha cambiado de dirección y estas reglas pueden estar desfasadas. Haz una copia de tus partidas para llevártelas.
    gone: Este sitio ya no está en esta dirección. Estás leyendo una copia guardada, que puede estar desfasada.
    backUp: Hacer copia de las partidas
    follow: Ir a la nueva dirección
    openLive: Abrir la página en línea
  wait:
    busy: Cargando…
    failed: No se ha podido cargar.
    outdated: Actualiza a la nueva versión para cargarlo.
    retry: Reintentar
  notFound:
    title: Página no encontrada
    text: En esta dirección no hay nada. Puede que el enlace sea antiguo o esté mal escrito.
  notSaved:
    title: No hay conexión
    text: Esta página no está guardada en tu dispositivo. Cada idioma se guarda la primera vez que lo abres con conexión; los PDF la necesitan siempre. Puedes seguir leyendo en un idioma guardado.
