strings:
  bookmarks:
    title: Bookmarks and notes
    add: Bookmark
    edit: 'Bookmarked: edit the note or remove'
    note: Your note
    private: Bookmarked. Your note is saved as you type, in this browser only.
    full: A note may have up to {{most}} characters, and this one is full.
    unsaved: Not saved. Copy your note or download a backup before you leave.
    done: Done
    remove: Remove
    copyLink: Copy link
    removed: Bookmark removed.
    noteRemoved: Note removed.
    undo: Undo
    none: Nothing yet. Tap ☆ beside a rule to bookmark it and add a note.
    all: Show all
    sheet: Make a sheet of these
    moved: This rule seems to have moved to another page.
    gone: This rule is no longer in the book.
  saved:
    bookmarks_one: '{{count}} bookmark'
    bookmarks_other: '{{count}} bookmarks'
    notes_one: '{{count}} note'
    notes_other: '{{count}} notes'
    openBookmarks: Open the bookmarks
    clearBookmarks: Remove bookmarks and notes
    confirmClearPlay: Clear the saved play of {{title}}? Your bookmarks and notes stay. A copy is kept aside, and you can restore it.
    confirmClearBookmarks: Remove all your bookmarks and notes for {{title}}? A copy is kept aside, and you can restore it.
    marked: 'New or changed bookmarks: {{number}}.'
    joined: 'Rules that had a different note here: {{number}}. Each now has both notes, one under the other.'
    copies:
      note: A removed note
