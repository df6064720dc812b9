# yaml-language-server: $schema=../../../schemas/strings.json
# Preguntas, erratas y reglas caseras. Cada una nombra su regla como página#ancla y lleva el mismo id en todos los idiomas.
# "vademecum import-questions" añade más desde una hoja de cálculo.
addenda:
  - id: attack-over-bridge
    rule: combat#modifiers
    kind: question
    title: ¿Cuenta el río si ataco por un puente?
    text: Sí. El puente solo ayuda al movimiento (ver 3.2.1).
    source: El diseñador
  - id: red-sets-up-first
    rule: basics#setup
    kind: erratum
    text: Despliega primero el rojo, no el azul. El azul sigue jugando primero (ver 2.1).
    source: Segunda edición
  - id: sudden-victory
    rule: victory#winning
    kind: house-rule
    title: Victoria automática
    text: Quien controle los cuatro pueblos al final de un turno gana de inmediato.
    source: El club de los jueves
