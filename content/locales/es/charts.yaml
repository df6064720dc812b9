strings:
  allowance:
    start: Escribe el valor de la unidad.
    mend: Corrige el campo marcado.
  ownGrid:
    complete: Complétala con tu propia tabla
    column: Columna {{number}} ({{label}})
    cell: '{{row}}, columna {{number}}'
    hint: Pon nombre a las columnas y rellena lo que falta. Se guarda en este navegador y no se usa para ningún cálculo.
    key: Una casilla vacía es un dato perdido.
    keyYours: En cursiva, datos de tu tabla.
