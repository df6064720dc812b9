strings:
  marks:
    behind: Out of date
    # Follows a string whose original has changed.
    beside: '[Out of date. The original now says: {{original}}]'
    original: 'The original now says:'
    seeChanges: See changes
    changes: Changes to the original since this was translated
    openOriginal: Open the original
    untranslated: Not translated
    withdrawn: This rule is not in the original.
    # Never shown. They let the figures of a translation be compared with its original's.
    numbers:
      0: zero
      1: one, first
      2: two, second, twice
      3: three, third
      4: four
      5: five
      6: six
      7: seven
      8: eight
      9: nine
      10: ten
      11: eleven
      12: twelve
      13: thirteen
      14: fourteen
      15: fifteen
      16: sixteen
      17: seventeen
      18: eighteen
      19: nineteen
      20: twenty
