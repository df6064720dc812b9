title: Civil War
summary: The turn sequence and a turn tracker for a corps-level game, apparently of miniatures.

notes:
  failed-order:
    title: A corps that fails its order test has still been activated
    text: The sheet does not say what follows a failed test. We count it as that corps’ activation, so it is not picked again this turn.
  pending-reaction:
    title: A passed reaction test leaves the order pending; a failed one leaves the corps free
    text: Carrying out the pending order later is that corps’ activation for the turn, so only a corps that is still free is offered a reaction. A corps that failed is activated in the usual way. The sheet says only that B may pick a corps that passed.
  both-react:
    title: Player A may react just as B does
    text: The sheet describes only B’s reactions, but B’s activations use the same steps. So when B attacks, a corps of A may react, and carry out its order later.
  keep-initiative:
    title: Only A may roll to keep the initiative, and only while both sides have a corps left
    text: Part of this step is illegible. We read it as one roll a turn, after any one of A’s activations. Declining does not use up the roll, and a success gives one more activation.
  corps-in-a-row:
    title: The side with corps left plays them in a row
    text: The sheet has the players alternate until every corps has acted. It does not say what happens when one side runs out first.
  initiative-roll:
    title: How the initiative is rolled
    text: 'The sheet gives no dice, modifiers or tie-break. Roll as the game’s rulebook says: the tracker only asks who won.'
  order-test:
    title: How an order or a reaction is tested
    text: The sheet gives no dice or number to reach, and does not say what a corps does after failing. The tracker only asks whether it passed.
  keep-roll:
    title: The roll needed to keep the initiative
    text: The sheet gives no dice or number to reach. The tracker only asks whether the roll succeeded.
  pin-removal:
    title: Whether pins come off automatically or take a test
    text: The sheet gives this step only a heading. It does not say whether every pinned unit recovers. See the game’s rulebook.
  reorganisation-tests:
    title: How rallying, endurance and army morale are tested
    text: The sheet names these steps, but gives no dice, numbers to reach or effects.
