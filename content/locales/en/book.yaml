strings:
  pages:
    book:
      title: The whole book
      description: All the rules in one piece, with contents and page numbers, to print.
  book:
    print: Print
    sizes:
      a4: A4
      letter: Letter
    busy: Setting the pages… {{percent}}%
    ready_one: '{{count}} page, on A4 or Letter.'
    ready_other: '{{count}} pages, on A4 or Letter.'
    needsScript: Putting the book together needs JavaScript. Each chapter can be read and printed on its own.
    unready: The book had not loaded yet. Wait until its pages appear, then print again.
