strings:
  pages:
    log:
      title: Historial
      description: Todas las tiradas que has resuelto, listas para volver a abrirlas.
  search:
    names:
      log: historial, tiradas anteriores
  log:
    empty: Aún no han rodado los dados
    emptyHint: Resuelve un combate y aparecerá aquí, listo para reabrirlo cuando alguien pregunte «¿qué saqué?».
    count_one: '{{count}} tirada'
    count_other: '{{count}} tiradas'
    page: página {{page}} de {{pages}}
    manage: Guardar copia o borrar
    real: Dados reales
    rolled: Tirada hecha aquí
    unfinished: Sin terminar
    noRoll: Sin tirada
    gone: Esta tabla ya no está en el sitio, así que no se puede reabrir la tirada.
    delete: Borrar
    deleted: Borrada
    undo: Deshacer
    kept: Restaurar tiradas borradas ({{number}})
    noCopy: No se puede conservar una copia de esta tirada. ¿Borrarla de todos modos?
    newest: Últimas
    newer: Más recientes
    older: Más antiguas
    oldest: Primeras
    column: Columna {{header}}
    byTurn: Agrupar por turno
    byDay: Agrupar por día
    noTurn: Sin fecha
    csv: Guardar como CSV
    columns:
      time: Fecha y hora
      turn: Turno
      moment: Estado de la partida
      table: Tabla
      inputs: Situación
      column: Columna
      dice: Dados
      roller: Quién tiró
      result: Resultado
      marks: Marcas
