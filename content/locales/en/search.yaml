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
      saved: backup, restore, export, import, saved data
    answers:
      count_one: '{{count}} result.'
      count_other: '{{count}} results.'
      questions_one: '{{count}} more question on this rule'
      questions_other: '{{count}} more questions on this rule'
      instead: Searched for “{{query}}” instead.
      noPhrase: No rule has that exact phrase, so its words were searched apart.
      none: Nothing found for “{{query}}”. Try another word.
      noneInGame: Nothing found for “{{query}}” in this game.
      more: Show more
  terms:
    rule: Read the rule
  second:
    label: Second language
    none: None
    failed: The second language could not be loaded.
