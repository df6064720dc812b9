strings:
  offline:
    saving: Guardando para usar sin conexión…
    ready: Disponible sin conexión
    failed: Aún no está disponible sin conexión
    update: Nueva versión
    apply: Actualizar
    later: Luego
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
