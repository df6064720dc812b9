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
      - { number: F5.1, notes: [{ id: pin-removal }] }
      - { number: F5.2, notes: [{ id: reorganisation-tests }] }
      - { number: F5.3, notes: [{ id: reorganisation-tests }] }
      - { number: F5.4, notes: [{ id: reorganisation-tests }] }
      - number: F5.5

# Invented for this site: the sheet has no example.
example:
  tracker: tracker
  formations: [4, 3]
  moments:
    - id: initiative
      choose: [next, next, initiative:1]
      step: F2
    - id: orders
      choose: [skip, next, next]
      step: F4.1
      side: 1
      left: [4, 3]
    - id: attack
      choose: [activate:0, attack, next]
      step: F4.3
      side: 1
    - id: reaction
      choose: [react:1, passed]
      step: F4.3
      left: [4, 3]
      notes: [pending-reaction]
    - id: keep
      choose: [next, next]
      step: F4.5
      side: 1
      left: [4, 2]
      notes: [keep-initiative]
    - id: second-corps
      choose: [kept, activate:1, failed]
      step: F4.6
      side: 0
      left: [4, 1]
      notes: [keep-initiative, failed-order]
    - id: pending-order
      choose: [resume:1, next, next]
      step: F4.7
      side: 1
      left: [3, 1]
      notes: [pending-reaction, both-react]
    - id: march
      choose: [activate:2, no-attack, next]
      step: F4.6
      side: 0
      left: [3, 0]
      notes: [keep-initiative]
    - id: in-a-row
      choose: [activate:0, no-attack, next, activate:2, no-attack, next]
      step: F4.7
      side: 0
      left: [1, 0]
      notes: [corps-in-a-row]
    - id: reorganisation
      choose: [activate:3, no-attack, next]
      step: F5.1
      left: [0, 0]
