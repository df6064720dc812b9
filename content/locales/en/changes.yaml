strings:
  pages:
    changes:
      title: Changes
      description: What the last printing added, removed, moved and reworded.
  search:
    names:
      changes: what is new, new edition, printing, version
  changes:
    since: What the printing {{label}} changed from the one before.
    between: What the printing {{label}} changed from {{before}}.
    first: This is the first printing here, so there is nothing to compare it with.
    none: No rule has changed.
    inOriginal: The rules’ text is given in the original language.
    added: Added
    removed: Removed
    moved: Moved or renumbered
    reworded: Reworded
    earlier: Removed earlier
    was: Was {{place}}
    goneIn: Removed in the printing {{label}}
    doubtful: Perhaps another rule
