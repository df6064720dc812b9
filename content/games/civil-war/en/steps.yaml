phases:
  f1:
    title: Initiative phase
  f2:
    title: Patrol phase
    question: Are there any patrols on the table?
  f3:
    title: Command phase
  f4:
    title: Activation phase
  f5:
    title: Reorganisation phase

steps:
  f1-1:
    title: Recover command dice
    text: Both players get their command dice back.
  f1-2:
    title: Draw battle cards
    text: Both players draw battle cards.
  f1-3:
    title: Roll for initiative
    text: Roll for the initiative. Whoever wins it is player A for this turn, and the other is player B.
  f2:
    title: Move the patrols
    text: The players take turns to move all the patrol markers, player A first. With no patrols on the table, skip this phase.
  f3-1:
    title: Move the generals
    text: Both players may move their generals. A general can also move later, along with his corps or division.
  f3-2:
    title: Place order markers
    text: Each player puts one order marker, face down, beside each of their corps commanders.
  f4-1:
    title: Activate a corps
    text: The active player, who at first is player A, picks a corps and turns its order marker face up. They test the order and then carry it out.
  f4-2:
    title: Cannonade and counter-battery fire
    text: Before any attack, the active player fires their cannonade and the opponent replies with counter-battery fire.
  f4-3:
    title: Attacks and reactions
    text: The active player declares the attacks of the corps’ units. The opponent may give an attacked corps a reaction order, test it and declare reactions. Then the attacks and combats are resolved.
  f4-4:
    title: Remaining moves
    text: The active corps makes its remaining moves. If it made no attack, it may fire its cannonade before or after moving, and the opponent may reply with counter-battery fire.
  f4-5:
    title: Keep the initiative
    text: Once a turn, after one of their activations, player A may roll to keep the initiative. On a success, A activates another corps (F4.1–F4.4). After that, or on a failure, go to F4.6.
  f4-6:
    title: Player B becomes active
    text: Player B either carries out the order of a corps that passed its reaction test (F4.2 and F4.3 only) or activates another corps in full (F4.1–F4.4).
  f4-7:
    title: Alternate until every corps has acted
    text: After B’s corps, player A activates their next one. The players go on taking turns until every corps of both armies has acted.
  f5-1:
    title: Remove pins
    text: Both players deal with removing pins. The sheet does not say whether it is automatic.
  f5-2:
    title: Rally and regain cohesion
    text: Both players rally routed units and restore their units’ cohesion.
  f5-3:
    title: Test division endurance
    text: Both players test the endurance of their divisions.
  f5-4:
    title: Check army morale
    text: Both players check the morale of their army.
  f5-5:
    title: Remove order markers
    text: Take the order markers off the table. The turn is over.
