format: 1
page: turn
formations: 2

phases:
  - number: F1
    play: simultaneous
    steps:
      - number: F1.1
      - number: F1.2
      - { number: F1.3, ask: initiative, notes: [{ id: initiative-roll }] }

  - { number: F2, play: alternating, optional: true }

  - number: F3
    play: simultaneous
    steps:
      - number: F3.1
      - number: F3.2

  - number: F4
    play: alternating
    steps:
      - number: F4.1
        role: activate
        ask: test
        notes:
          - { id: failed-order, when: test }
          - { id: order-test, when: test }
      - { number: F4.2, role: attack }
      - number: F4.3
        role: attack
        ask: reaction
        notes:
          - { id: pending-reaction, when: reaction }
          - { id: both-react, when: first-reacts }
      - { number: F4.4, role: act }
      - { number: F4.5, role: keep, notes: [{ id: keep-initiative }, { id: keep-roll }] }
      - { number: F4.6, role: hand-over }
      - { number: F4.7, role: repeat, notes: [{ id: corps-in-a-row, when: in-a-row }] }

  - number: F5
    play: simultaneous
    steps:
      - number: F5.1
      - number: F5.2
      - { number: F5.3, notes: [{ id: reorganisation-tests }] }
      - number: F5.4
      - number: F5.5
