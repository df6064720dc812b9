format: 1
name: English
fallback: true
numbering:
  rules: >-
    rule* case* section* subsection* chapter* article* regulation* paragraph* para para. sec. art. ch. clause* §
  parts: >-
    step* phase* segment* part* appendix* annex* scenario*
  see: >-
    see cf cf. per under in also exception*
  ranges: >-
    to through thru
  lists: >-
    and or and/or
  units: >-
    hex* square* space* area* point* mp mps cp cps vp vps turn* times x dice die step* unit* column* hour* minute* second* day* week* month* inch* cm mm m km metre* meter* mile* yard* ton tons tonne* kg percent million % " ″ ” ° ×
strings:
  site:
    name: Vademecum
    headline: The rules, at hand
    tagline: Look up a rule, resolve a combat without a slip, follow a worked example or print a reference sheet.
    skip: Skip to the content
    allGames: All games
    rules: Rules
    resolver: Resolver
    saved: Saved games
    contents: Contents
    onThisPage: On this page
    language: Language
    theme: Switch between light and dark
    copyRuleLink: Copy a link to this rule
    copied: Link copied
    copyFailed: Copy the link from the address bar
    unofficial: An unofficial player aid. The games belong to their publishers.
    untranslated: This page is not translated yet, so you are reading the original.
    readOriginal: Read the original
    footnotes: Footnotes
    backToText: Back to the text
    needsScript: The resolver needs JavaScript. The table and the rules below are complete without it.
  standing:
    doubtful: Doubtful
    ruling: Ruling
    lost: Lost
  grid:
    table: Table
    roll: Roll
    row: Row
    result: Result
    needsCaption: Rolls needed and chances
    needs:
      lowest: Each die
      highest: Any die
      total: Total
  field:
    less: '{{label}}: one less'
    more: '{{label}}: one more'
    plus: '{{label}}: add another number'
    choose: Choose…
  problems:
    required: This is needed.
    not-a-number: Type a number, or a sum such as 4+3.
    ambiguous: This is ambiguous. Type 1000 for a thousand, 1.1250 for a decimal, or + for a sum.
    not-whole: Type a whole number.
    too-small: The least is {{min}}.
    not-above: It must be more than {{min}}.
    too-large: The most is {{max}}.
    not-an-option: That is not one of the options. Choose one.
    not-a-flag: This can only be on or off. Set it again.
    not-a-month: That is not a month and year, such as 1943-08.
    not-a-face: This die shows {{min}} to {{max}}.
  modifierLists:
    columns: Column shifts (minus is left)
    rows: Row shifts (minus is up)
    roll: Die roll modifiers
    value: Modifiers
    further: Modifiers to the further roll
    rivals: '{{rule}} (not added to {{others}}: only the strongest counts)'
    strengths: Changes to strength
    units: Changes to single units
    highest: Modifiers to the highest die
    each: Modifiers to each die
    per: for each point
    perOf: for each point of “{{label}}”
    every: for each full {{every}}
    everyOf: for each full {{every}} of “{{label}}”
    limit: limits the total of the modifiers above
    counted: already counted in the table
    multiplies: multiplies “{{label}}”
    round: { down: rounded down, up: rounded up, nearest: rounded to the nearest whole number }
  conditions:
    if: if {{tests}}
    'on': “{{label}}” applies
    'off': “{{label}}” does not apply
    is: “{{label}}” is {{values}}
    natural: the unmodified roll is {{values}}
    doubles: you roll doubles
    noDoubles: you do not roll doubles
    numbers:
      between: from {{min}} to {{max}}
      from: at least {{min}}
      upTo: at most {{max}}
    months:
      between: from {{min}} to {{max}}
      from: '{{min}} or later'
      upTo: '{{max}} or earlier'
  explain:
    yes: yes
    no: no
    dice: '{{number}}d{{faces}}'
    noEffect: No effect.
    unavailable: Not available
    unreadable: This cell is lost. Read it on your own chart.
    ratio: '{{first}} against {{second}} gives {{value}}.'
    difference: '{{first}} minus {{second}} is {{value}}.'
    percentage: '{{first}} is {{value}}% of {{second}}.'
    input: '{{label}}: {{value}}.'
    start: Start at {{header}}.
    add: '{{reason}}: {{by}}.'
    addToRoll: '{{reason}}: {{by}} to the roll.'
    addToEach: '{{reason}}: {{by}} to each die.'
    addToHighest: '{{reason}}: {{by}} to the highest die.'
    orMore: '{{order}}, or more'
    outweighed: '{{reason}} ({{by}}) does not count: only the strongest does.'
    columns:
      back_one: '{{reason}}: {{count}} column left.'
      back_other: '{{reason}}: {{count}} columns left.'
      on_one: '{{reason}}: {{count}} column right.'
      on_other: '{{reason}}: {{count}} columns right.'
      read: Read column {{header}}.
    rows:
      back_one: '{{reason}}: {{count}} row up.'
      back_other: '{{reason}}: {{count}} rows up.'
      on_one: '{{reason}}: {{count}} row down.'
      on_other: '{{reason}}: {{count}} rows down.'
      read: Read row {{header}}.
    below: That is below {{header}}, where the table starts.
    above: That is past {{header}}, where the table ends.
    roll: The roll is {{roll}}.
    rollModified: The roll is {{roll}}, modified to {{value}}.
    cell: The table gives {{result}}.
    further: 'The result {{code}} calls for a further roll of {{dice}}.'
    furtherGives: A roll of {{roll}} gives {{result}}.
    needs:
      all: Needs {{needs}}.
      stages: “{{partial}}” needs {{first}}; “{{full}}” also needs {{second}}.
      lowest: '{{least}}+ on each die'
      highest: '{{least}}+ on any die'
      total: '{{least}}+ in all'
      outOfReach: '{{least}}+ in all (out of reach)'
      impossible: No roll is high enough.
      rolled:
        lowest: 'The lower die is {{roll}}:'
        highest: 'The higher die is {{roll}}:'
        total: 'The total is {{roll}}:'
      met: enough, as {{least}} is needed.
      missed: too low, as {{least}} is needed.
    multiply: '{{reason}}: {{label}} goes from {{from}} to {{to}}.'
    at-least: 'Roll {{dice}}: it needs {{target}} or more.'
    at-most: 'Roll {{dice}}: it needs {{target}} or less.'
    naturalGives: A natural {{roll}} always gives {{result}}.
  status:
    missing: 'Still needed: {{inputs}}.'
    invalid: 'No result. Check: {{inputs}}.'
    needsRoll: Now roll.
    needsRollOn: Roll on column {{header}}.
    needsFurther: This result needs a further roll.
    alternative: 'The other reading differs here. {{label}} ({{value}}): {{outcome}}.'
    otherColumn: a roll on column {{header}}
    otherChances: other chances
  paper:
    takes:
      lowest: each die
      highest: any die
      total: total of the dice
