strings:
  allowance:
    start: Enter the unit’s number.
    mend: Mend the marked field.
  ownGrid:
    complete: Complete it from your own chart
    column: Column {{number}} ({{label}})
    cell: '{{row}}, column {{number}}'
    hint: Name the columns and fill in what is lost. It is saved in this browser, and nothing is calculated from it.
    key: An empty box is lost.
    keyYours: Italics are from your own chart.
