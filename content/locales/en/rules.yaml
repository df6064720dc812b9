strings:
  rules:
    citedBy: 'Cited in'
    back: Back to the previous rule
    goTo: Go to this rule
    fold: Rules in {{title}}
    allChapters: All chapters
    prev: Previous
    next: Next
    number: Rule number
    go: Go
    unknown: This book has no rule {{number}}.
    sameNumber: 'Also under this number:'
  printings:
    shown: 'Printing: {{label}}'
    changes: What changed
    left: This page has moved
    leftWhy: It was in an earlier printing. Its rules are now elsewhere, or have been removed.
    goOn: Go on
