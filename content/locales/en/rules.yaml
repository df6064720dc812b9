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
