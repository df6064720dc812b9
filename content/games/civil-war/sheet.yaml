format: 1
sections:
  - { id: turn, sequence: steps }
  - { id: activation, sequence: flow, newSide: true }
