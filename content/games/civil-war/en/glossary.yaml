glossary:
  turn:
    term: turn
    definition: One pass through all five phases.
    aliases: [round, game turn, how many turns, game length, how long]
  phase:
    term: phase
    definition: One of the five parts of a turn, usually divided into steps.
    aliases: [step, sequence of play, SoP, turn sequence, turn order, order of play]
  simultaneous:
    term: simultaneous
    definition: Played by both players at once.
    aliases: [at the same time, together, simultaneously]
  alternating:
    term: alternating
    definition: Played in turns, starting with the holder of the initiative.
    aliases: [take turns, alternately, IGOUGO]
  player-a:
    term: player A
    definition: The player who holds the initiative this turn; the other is player B.
    aliases: [first player, who goes first, who starts, initiative holder]
  command-dice:
    term: command dice
    definition: Dice that the players get back at the start of each turn.
    aliases: [command die, restore, refresh, regain dice]
  battle-card:
    term: battle card
    definition: A card drawn in the initiative phase.
    aliases: [cards, draw, deck, event card]
  initiative:
    term: initiative
    definition: The right to go first, rolled for every turn.
    aliases: [initiative roll, init, win the initiative]
  patrol:
    term: patrol
    definition: A marker that moves in the patrol phase.
    aliases: [scouts, pickets, recon, patrol marker]
  general:
    term: general
    definition: A commander, who moves in the command phase or with his troops.
    aliases: [commander, leader, officer, HQ]
  order-marker:
    term: order marker
    definition: A marker placed face down beside a corps commander.
    aliases:
      [order counter, order token, chit, hidden order, secret order, give orders, issue orders]
  corps:
    term: corps
    definition: The formation that is given an order and activated as one.
    aliases: [army corps, activation loop, flow chart]
    falseFriend: In Polish “korpus” is a corps and “armia” an army; the Spanish “armada” is a navy.
  activation:
    term: activation
    definition: 'One corps’ go: its order is revealed, tested and carried out.'
    aliases: [activate, reveal order, flip order]
  order-test:
    term: order test
    definition: The test that a corps takes when its order is revealed.
    aliases: [order check, command check, command roll, activation roll, pass, fail]
    falseFriend: The Polish “zdać rozkaz” is to pass this test, not to hand over the order.
  cannonade:
    term: cannonade
    definition: The active player’s artillery fire.
    aliases: [artillery, guns, cannon, bombardment, barrage]
  counter-battery:
    term: counter-battery fire
    definition: The opponent’s artillery reply to a cannonade.
    aliases: [counterbattery, return fire]
  attack:
    term: attack
    definition: An action declared for units of the active corps, after the cannonade.
    aliases: [declare attacks, charge, assault]
  reaction:
    term: reaction
    definition: An attacked corps’ answer, for which it takes a reaction order.
    aliases: [react, reaction order, reaction test, respond, interrupt]
  remaining-moves:
    term: remaining moves
    definition: The active corps’ movement after any attacks.
    aliases: [march, move, manoeuvre, maneuver, no attack]
  keep-initiative:
    term: keep the initiative
    definition: Player A’s roll, once a turn, to activate a second corps in a row.
    aliases:
      [retain, hold the initiative, double activation, go again, twice in a row, how many times]
  active-player:
    term: active player
    definition: The player whose corps is acting.
    aliases: [player B, second player, phasing player, pending order]
  reorganisation:
    term: reorganisation
    definition: The last phase of a turn.
    aliases: [reorganization, end phase, end of turn, clean-up, admin]
  pinned:
    term: pinned
    definition: A status whose removal is a step of the reorganisation phase; the sheet does not say whether it is automatic.
    aliases: [pin, unpin, suppressed, suppression]
  rally:
    term: rally
    definition: To bring routed units back to order.
    aliases: [routed, rout, broken, fleeing, regroup]
    falseFriend: The Polish “rozbity” is routed, not destroyed.
  cohesion:
    term: cohesion
    definition: A unit’s good order, regained in the reorganisation phase.
    aliases: [disorder, disordered, reform]
  division:
    term: division
    definition: A formation whose endurance is tested every turn.
    aliases: [divisional]
    falseFriend: The Polish “dywizjon” is a smaller unit; a division is “dywizja”.
  endurance:
    term: endurance
    definition: What a division is tested for in the reorganisation phase.
    aliases: [break test, exhaustion, stamina, division morale]
  army-morale:
    term: army morale
    definition: What each army is checked for at the end of a turn.
    aliases: [morale check, morale test, army break]
  die-roll:
    term: die roll
    definition: A throw of the dice; the sheet does not say how any is read.
    aliases: [dice, DRM, modifier, target number, threshold]
  combat:
    term: combat
    definition: The fighting that follows an attack; the sheet does not say how it is resolved.
    aliases: [melee, shooting, musketry, casualties, CRT, combat table]
  movement-distance:
    term: movement distance
    definition: How far a unit moves; not on the sheet.
    aliases: [movement rate, allowance, inches, centimetres, line, column]
  order-types:
    term: kinds of order
    definition: What a corps can be told to do; not on the sheet.
    aliases: [order types, list of orders]
  terrain:
    term: terrain
    definition: The ground of the battlefield; not on the sheet.
    aliases: [cover, woods, hill, river, LOS, rain]
  supply:
    term: supply
    definition: Keeping troops fed and armed; not on the sheet.
    aliases: [logistics, ammo, out of supply]
  set-up:
    term: set-up
    definition: Placing the armies before play; not on the sheet.
    aliases: [setup, deployment, scenario, order of battle, OOB]
  victory:
    term: victory
    definition: Winning the game; not on the sheet.
    aliases: [win, who wins, victory points, VP]
  failed-order:
    term: failed order
    definition: An order that did not pass its test; by our ruling, the corps has still been activated.
    aliases: [fail the order test, fail activation, corps does not obey]
  hand:
    term: hand of cards
    definition: The battle cards that a player holds; the sheet gives no limit and no way to play them.
    aliases: [hand limit, how many cards, play a card, discard]
  scouting:
    term: scouting
    definition: Finding the enemy with patrols; the sheet does not cover it.
    aliases: [reconnaissance, recon, spotting, what patrols do]
