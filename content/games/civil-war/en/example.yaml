turnExample:
  formations:
    0: { 0: Ashwell, 1: Brandt, 2: Corley, 3: Denton }
    1: { 0: Elwood, 1: Farrow, 2: Galt }
  moments:
    initiative:
      title: The Confederacy wins the initiative
      text: Both players recover their command dice (F1.1) and draw battle cards (F1.2). The Confederacy wins the roll (F1.3), so it is player A for this turn and the Union is player B.
    orders:
      title: Every corps gets an order
      text: There are no patrols on the table, so F2 is skipped. The generals move (F3.1), and each of the seven corps gets a face-down order marker (F3.2). Player A activates first.
    attack:
      title: Elwood attacks
      text: The Confederacy reveals Elwood’s order, and he passes the test (F4.1). He is going to attack, so his cannonade and the Union’s counter-battery fire come first (F4.2). Then he declares attacks on Brandt’s corps.
    reaction:
      title: Brandt reacts
      text: 'The Union gives Brandt a reaction order, and he passes its test (F4.3). His order is now pending: he has not acted yet, and will carry it out when the Union picks him.'
    keep:
      title: A chance to go again
      text: The combats are fought, and Elwood makes his remaining moves (F4.4). Both sides still have corps left and the roll is unused, so the Confederacy may roll to keep the initiative (F4.5).
    second-corps:
      title: The initiative is kept, but Farrow fails
      text: The roll succeeds, so the Confederacy activates a second corps. Farrow fails his order test (F4.1), which still counts as his activation. The roll is spent, and play passes to the Union (F4.6).
    pending-order:
      title: Brandt carries out his order
      text: The Union could activate any of its three free corps in full, but picks Brandt. He takes no new test and plays only F4.2 and F4.3. Galt could react, and does not. The go returns to the Confederacy (F4.7).
    march:
      title: Galt marches
      text: Galt passes his test and makes no attack, so he goes straight to his moves (F4.4). He could fire a cannonade before or after them. There is no second roll to keep the initiative, and the Union is next.
    in-a-row:
      title: The Union plays on alone
      text: The Confederacy has no corps left, so the Union activates its own in a row. Ashwell and then Corley pass their tests and march. Only Denton is left.
    reorganisation:
      title: The turn ends
      text: Denton passes and marches too, and every corps has now acted once. Both players reorganise (F5.1–F5.5). The next turn has a new roll for the initiative.
