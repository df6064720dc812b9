strings:
  workshop:
    title: Workshop
    lead: Paste a chart from any game, and it becomes a resolver. It stays in this browser until you send it.
    invite: Is your game not here? Paste its chart, and play with it in two minutes.
    needsScript: The workshop needs JavaScript.
    yours: Your own charts
    mark: Player’s chart
    pages: Pages of this game
    play: Play
    edit: Edit
    back: To the workshop
    addChart: Add a chart
    deleteGame: Delete this game
    cancel: Cancel
    undo: Undo edit
    saved: Every edit is saved.
    settled: all set
    unread: 'Not understood, and left out:'
    words:
      game: My game
      chart: Chart
      shots: Dice
      toHit: Hits on
      toSave: Saves on
      hits: Hits
      saves: Saving throws
      saved: Saved
      losses: Hits not saved
      attackDice: Attacker’s dice
      defenceDice: Defender’s dice
      pairsLost: Pairs lost
      edgesText: The chart does not say what happens there. Look it up in the rulebook, and set it under Edit, Edges.
      assumed: This was guessed from the chart. Check it in the rulebook, and confirm it under Edit.
    paste:
      label: Paste your chart here
      taken: The text of this chart
      spent: The text, before your corrections to the grid
      sample: "Die  1:1  2:1  3:1\n1-2  AR   EX   DR\n3-4  EX   DR   DR\n5-6  DR   DR   DE"
      hint: Copy it from a PDF, a web page or a spreadsheet, with its modifiers and key if it has them. Or type it, with spaces between the cells.
      file: Choose a file
    grid:
      understood: This is what was understood. Tap a cell to correct it.
      file: This is what was read. Tap a cell to correct it.
      waiting: This correction is not saved yet. Tap a cell to go on.
      cell: Row {{row}}, column {{column}}
      giveUp: Drop the correction
      remove:
        row: Remove this row
        column: Remove this column
    asks:
      none: No chart yet. It needs a line of column headers, and then rows that each start with a header.
      format: This file cannot be read. Choose an XLSX, ODS, CSV or text file, or a saved web page. From a PDF or a photo, copy the chart’s text and paste it.
      encoding: This file is not in UTF-8. Which languages was it written for?
      large: This is too large. A chart may have {{results}} different results and {{modifiers}} modifiers, and a game {{charts}} charts with {{cells}} cells in all. Text may be {{pasted}}, and a workbook {{file}}.
      long: The marked cell is too long. Shorten it.
      several: There are several charts here. Which do you want?
      hidden: The only chart is on a hidden sheet. Is it the one you want?
      unseen: The marked cell is hidden, struck out or not plain text in the file. Correct it, remove its row or column, or take it as shown.
      spaces: The spaces do not show where each cell ends. Put the headers on one line, and a semicolon between the cells of each line.
      outside: The marked cell lies outside the chart, but may belong to it. If it does, remove what stands between them. If not, remove its row or column.
      corner: The corner holds “{{cell}}”, so some headers may be missing. Is it only a title?
      noHeader: The marked place has no header. Type one, or remove its row or column.
      rightHeaders: The marked column looks like the row headers, which belong on the left. Move it there, or remove it.
      kind: What are the headers in line with “{{cell}}”?
      header: '“{{cell}}” is not like the other headers. Correct it, or remove its row or column.'
      gap: There is a gap before “{{cell}}”. Correct a header, or say that each means “this or more”.
      order: '“{{cell}}” overlaps its neighbour or is out of order. Correct one of them.'
      twice: '“{{cell}}” is a header twice. Rename one.'
      open: Does “{{cell}}” take in the values beyond it?
      start: '“{{cell}}” does not say at which odds its column starts. Type the lowest, such as 7:1.'
      natural: '“{{cell}}” is about the roll before modifiers, which the workshop cannot apply. Remove that row or column, and apply it yourself.'
      twoRolls: '“{{cell}}” could be two rolls or a decimal. If it is two rolls, write it as 2-3.'
      date: A spreadsheet turned the marked cell into the date “{{cell}}”. Which comes first in your dates?
      thousands: Is “{{cell}}” in thousands, or a decimal?
      retype: '“{{cell}}” was spoilt on its way here. Type it again.'
      blank: Some cells are empty. Fill them in, or say what they mean.
      side: Each cell has a part for each side. Whose is “{{cell}}”?
      roll: '“{{cell}}” is not a roll of these dice. Correct it.'
      target: The other cells are numbers to roll, but “{{cell}}” is not. Correct it.
      inverted: The cells look like rolls. If they are, where are the results?
      restored: A spreadsheet turned entries such as “{{cell}}” into dates or times. They were turned back, so check them.
      footnote: The footnote mark of “{{cell}}” was left out. Apply what that footnote says yourself.
      leftOut: '“{{cell}}” does not head figures, so it was left out.'
      steps: The headers skip values, so a value between two of them uses the lower one.
      misfit: Something here does not fit the rest of the chart. Check that each row has one result under each header.
      offline: A part of the workshop could not be loaded. Check your connection, and open this page again.
    choices:
      right: That is right
      correct: Correct the cell
      write: Write {{text}}
      clear: Clear it
      asShown: Take it as shown
      range: Leave it out
      twoLines: Each row has a line for each side
      dice:
        none: Nothing is rolled here
      kind:
        odds: Odds
        bands: Numbers or ranges
        thresholds: This value or more
        names: They are all names to choose from
      blank:
        none: No effect
        lost: Unreadable
      dates:
        day-first: The day
        month-first: The month
      encoding:
        windows-1252: Western European
        windows-1250: Central European
      results:
        columns: Along the top
        rows: Down the side
    forms:
      name: Name
      dice: Dice
      edges: Edges
      results: Results
      leads: Second chart
      pattern: Dice
    name:
      game: Name of the game
      chart: Name of the chart
      columns: What picks the column?
      rows: What picks the row?
      sample: Firepower
    dice:
      ask: Which dice are rolled on this chart?
      which: What is rolled
      none: No dice
      other: Other…
      use: The roll…
      rows: picks the row
      columns: picks the column
      at-least: must be the cell’s number or more
      at-most: must be the cell’s number or less
      firstYear: First year
      lastYear: Last year
    edges:
      hint: Odds, shifts and modifiers can run off the chart. Games differ on what happens then, so see your rulebook.
      left_one: '{{count}} not set'
      left_other: '{{count}} not set'
      ask: What if the odds or the roll run off the chart?
      useNearest: Use the nearest
      unsaid: Not set, so no result
      unavailable: Not allowed
      result: Always {{result}}
      nearest:
        columns: Use that column
        rows: Use that row
      columns:
        below: Left of column {{header}}
        above: Right of column {{header}}
      rows:
        below: Before row {{header}}
        above: After row {{header}}
      roll:
        below: A roll under {{header}}
        above: A roll over {{header}}
    modifier:
      add: + Add a modifier
      new: New modifier
      old: Modifier
      other: Something else…
      addIt: Add it
      save: Save
      delete: Delete this modifier
      ask: What does “{{label}}” do?
      all:
        add: All {{number}} change the roll
        shift: All {{number}} are shifts
      label: When does it apply?
      sample: River
      does: What does it do?
      kinds:
        shift: Shift
        add: Die modifier
        multiply: Multiplier
      of: To which side?
      factor: By how much?
      sign: Which way?
      amount: How much?
      counts: How often?
      once: Once
      each: For each point
      columns: { back: ← Left, 'on': Right → }
      rows: { back: ↑ Up, 'on': ↓ Down }
      roll: { back: − Minus, 'on': + Plus }
    effects:
      add: '{{by}} to the roll'
      each: '{{effect}} for each'
      every: '{{effect}} for every {{every}}'
      idle: has no effect here
      columns:
        back_one: '{{count}} column left'
        back_other: '{{count}} columns left'
        on_one: '{{count}} column right'
        on_other: '{{count}} columns right'
      rows:
        back_one: '{{count}} row up'
        back_other: '{{count}} rows up'
        on_one: '{{count}} row down'
        on_other: '{{count}} rows down'
    list:
      paste: Or paste the chart’s own list of modifiers
      sample: "River: 1 column left\n+1 to the roll for each leader"
      added_one: '{{count}} modifier was added.'
      added_other: '{{count}} modifiers were added.'
    key:
      paste: Or paste the chart’s own key
      sample: "DR = Defender retreats\nEX = Exchange"
    results:
      left_one: '{{count}} not described'
      left_other: '{{count}} not described'
      number: '# stands for the number in a result. Use it in your text too.'
      answer: A cell is…
      code: a code, with a meaning
      text: the answer as it stands
      row: a part of the answer, which is the whole row
    leads:
      hint: Does a result call for a roll on another chart, such as a morale check? The resolver then goes on to it. If the result has a meaning, that is shown too.
      'on': On {{code}}, go to
      none: none
      new: New chart
    patterns:
      title: Or start from a pattern
      pool:
        name: Pool of dice
        text: Roll a die for each unit, and count the hits.
      saves:
        name: Hits and saves
        text: Count the hits, then roll to save each one.
      pairs:
        name: Dice against dice
        text: Both sides roll, and compare highest with highest.
      die: Kind of die
      good: Good rolls are
      high: High
      low: Low
      at-least: '{{value}} or more'
      at-most: '{{value}} or less'
      hit: By default, a die hits on
      save: By default, a hit is saved on
      noSave: No saving throw
      ties: A tie goes to
      nobody: Nobody
      meaning: 'What the result means, with # for its number'
    problems:
      unnamed: Say when it applies, such as “River”.
      amount: Type a whole number from 1 to 99.
      dice: The headers or the cells do not fit that roll, so nothing was changed.
      lead: Those two charts cannot be joined. A chart cannot lead back to itself, and a result with two sides can lead only to a chart with one.
      damaged: That does not fit this chart, so nothing was changed.
      newer: This game was saved by a newer version of the site, so nothing was changed.
      large: A chart may have {{modifiers}} modifiers, and a game {{charts}} charts. Nothing was changed.
    edits:
      addChart: the new chart
      deleteChart: deleting a chart
      deleteGame: deleting the game
      text: the change to the text
      cell: the correction to the grid
      name: the name
      dice: the dice
      edges: the edges
      modifier: the modifier
      deleteModifier: deleting a modifier
      list: the pasted modifiers
      key: the pasted key
      meaning: what a result means
      lead: the second chart
    send:
      title: Send
      about: The link holds the whole game as it is now. Whoever opens it can play at once.
      link: Link to this game
      share: Share…
      copyFailed: Select the link above, and copy it.
      qr: QR code of the link
      noQr: This game is too large for a QR code.
      long: This game is too large for a QR code, and some apps cut so long a link. The file is safer.
      file: Save as a file
      fileHint: Your friend opens it in the workshop, with “Choose a file”.
      folder: Download as a content folder
      folderHint: For a club that wants to publish it on a Vademecum site of its own.
    guest:
      keep: Keep
      open: Open mine
      about: A player made this game, and nobody here has checked it. It is not saved in this browser unless you keep it.
      unsaved: It could not be kept, because this browser’s storage is full or blocked. The link still works.
    refused:
      unchanged: Nothing was changed.
      damaged: This game is cut short or damaged. Ask for the whole link or the file again.
      newer: This game comes from a newer version of the site. Open it on the site that it was made on, or try again after an update.
      large: This game is too large. It may have {{charts}} charts, with {{cells}} cells, {{letters}} letters of different codes and 500 kB in all.
      backup: This is a backup. Import it under “Saved games”.
      unreadable: This file is empty, or could not be read.
      absent: This game is in another browser, or has been deleted. To pass a game on, use its “Send” button and not the address bar.
      deleted: The game is deleted. A copy is kept under “Saved games”.
