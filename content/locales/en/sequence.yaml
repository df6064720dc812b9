strings:
  sequence:
    yes: Yes
    no: No
    play:
      simultaneous: both at once
      alternating: in turns
  flow:
    label: Flow chart of phase {{phase}}
    test: Order test passed?
    attack: Does it attack?
    noGoTo: 'No: {{step}}'
    reaction: A passed reaction test leaves its order pending.
    keep: Player A only, once a turn.
    kept: 'Success: A again, from {{step}}'
    notKept: Failure, or no roll
    resume: 'Pending order: only {{steps}}.'
    inFull: 'Or a full activation: {{steps}}.'
    more: 'Any left: back to {{step}}'
    allDone: All have acted
    turnEnds: End of the turn
  turnExample:
    label: Example turn
    open: Open the tracker at this point
