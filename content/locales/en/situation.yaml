strings:
  situation:
    leftOut: 'Not understood, so left out:'
    assumed: 'Assumed: {{list}}'
    nothingElse: no other modifiers
    quoted: “{{text}}”
    why:
      howMany: give its figure
      which: which one?
      whose: whose, and all of them?
      clash: at odds with the rest
      range: out of range
      idle: does not count here
      die: not a roll of this table
      eachDie: give each die
    # Never shown. The words that players type round a table's labels, with spaces between them.
    words:
      against: against vs v versus
      # These join two strengths only when they stand right between them.
      to: to on
      and: and then &
      or: or
      without: no not without non nor neither never isn aren isnt arent
      # These stand between a defender and an attacker, in that order.
      attacked: attacked assaulted
      # Beside one of these, a modifier may be the other side's, or only partly true.
      doubting: >-
        from my our own i we attacker attackers firer shooter some half partly partially most minor small
      roll: roll rolls rolled rolling die dice dr threw throw thrown got reroll rerolled
      double: double doubles
      minus: minus
      left: left
      attack: attack attacks attacking attacker att atk
      defence: defence defense defending defender defenders def
      modifier: drm drms mod mods modifier modifiers
      shift: shift shifts
      # A query with one of these is a question, unless it has a die or two strengths.
      asking: >-
        what whats how why when which who where can could may must should does do
      # So is one with these, but they are not passed over in silence.
      comparing: if above below over under than rule rules step
      filler: >-
        across behind crossing points point pts factors strength odds result chances column table
        target unit units enemy away hex t ve m right w
      # An alias with one of these leads to a rule, but does not mean its term.
      contrary: fresh downhill minor asterisk star starred adjacent own several permanently
      # From zero up, with a comma after each.
      numbers: >-
        zero, one a first, two second, three third, four, five, six, seven, eight, nine, ten,
        eleven, twelve
