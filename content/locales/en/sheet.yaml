strings:
  pages:
    sheet:
      title: Reference sheet
      description: The whole game on one sheet of paper.
  search:
    names:
      sheet: cheat sheet, player aid, print, PDF
  paper:
    sections: Sections
    size: Paper
    sizes:
      a4: A4
      letter: Letter
    large: Large print
    secondHint: The second language of the sheet is set in the language menu at the top.
    nothing: Choose at least one section.
    print: Print
    download: 'The standard sheet:'
    sides_one: Prints on {{count}} side.
    sides_other: Prints on {{count}} sides.
    revision: Revision {{revision}}
    qr: QR code for this sheet on the site
    results: Results
    notes: Rulings, doubts and gaps
    columns: 'Columns: {{name}}'
    cells: 'Cells: {{sides}}'
    bookmarks: My bookmarks
    noBookmarks: You have no bookmarks in this game. Tap ☆ beside a rule, and it will be here.
    enlarge: Enlarge to read
    continued: '{{title}} (continued)'
    busy: Fitting it to the paper…
    landscape: Landscape.
    type: 'Smallest type: {{size}} pt.'
    leftOver: 'What does not fit on {{sides}} sides, even in {{size}} pt type: {{names}}.'
    tooLong: 'Too long for a sheet, and left out: {{names}}.'
    failed: The rules for this sheet could not be loaded.
    below: Below {{header}}
    above: Above {{header}}
    ends:
      columns:
        below: the first column
        above: the last column
      rows:
        below: the first row
        above: the last row
    nearest:
      columns: Use that column.
      rows: Use that row.
    unavailable: The table cannot be used.
    automatic: The result is always {{result}}.
    needsKey: 'Each cell gives the roll needed and its chance before you roll. A dash: no roll is enough.'
    sure: 'Shaded: “{{partial}}” always means “{{full}}”.'
