search:
  endings: >-
    s es e ed ing ings er ers ly y ies ied ion ions ation ations ate ates ated ating ment ments al ive ance
  stems: bomber order counter marker
  finalChanges: { ss: s, nn: n, pp: p, tt: t, ll: l, gg: g, dd: d, iz: is, ns: nc }
  families:
    - fire shoot shot shooting gunfire
    - move movement moving march walk
    - stop halt
    - stationary still static standing
    - lose loss lost losses casualty
    - roll throw
    - die dice
    - attack assault
    - defend defence defense defender defensive
    - remove clear lift
    - eliminate destroy kill dead
    - choose chosen pick select decide
    - win won winner
    - fail failure
    - pass succeed success
    - retreat withdraw
    - start begin first
    - end finish last
    - above over beyond exceed higher
    - below under lower
    - add bonus plus
    - subtract penalty minus
    - tank armour armor panzer
    - unit counter
    - plane aircraft bomber
    - fly flown flies flight
    - gun cannon artillery
    - enemy opponent
    - give given issue place put
    - hide hidden secret
    - reveal show
    - twice again second
    - equal tie same exactly
    - limit maximum max cap
    - doubt misprint typo errata error
  filler: >-
    a an the of to in on at by for from with into onto as and or but if so that this these those it its is are was were be been being am do does did doing done have has had i me my we us our you your he him his she her they them their there here what whats s don doesn isn mean means meaning happen happens work works rule rules explain tell please about get gets got just any some also then than would should could will shall exactly really actually use using
  weak: >-
    who which when where why how many much can may must need not no cannot without each every all only both still again after before more less up down out off one two
strings:
  search:
    title: Search
    description: Find a rule by a word, a question, a result code or a term from another language.
    label: Search the rules
    placeholder: A word, a question or a code
    hint: Ask in your own words, or type a result code, a step number or a term from another language.
    close: Close
    only: 'Only {{game}}'
    game: Game
    asPage: Open as a page
    failed: The search could not be loaded. Check your connection and try again.
    needsScript: Search needs JavaScript. Without it, each game’s glossary leads to its rules.
    names:
      table: '{{title}} calculator, {{title}} resolver, {{title}} table'
    answers:
      count_one: '{{count}} result.'
      count_other: '{{count}} results.'
      instead: Searched for “{{query}}” instead.
      none: Nothing found for “{{query}}”. Try another word.
      noneInGame: Nothing found for “{{query}}” in this game.
      more: Show more
  terms:
    rule: Read the rule
  second:
    label: Second language
    none: None
    failed: The second language could not be loaded.
