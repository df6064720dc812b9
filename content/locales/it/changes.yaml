strings:
  pages:
    changes:
      title: Modifiche
      description: Che cosa l’ultima edizione aggiunge, elimina, sposta e riformula.
  search:
    names:
      changes: novità, nuova edizione, versione
  changes:
    since: Che cosa cambia nell’edizione {{label}} rispetto alla precedente.
    between: Che cosa cambia nell’edizione {{label}} rispetto all’edizione {{before}}.
    first: Questa è la prima edizione presente qui, quindi non c’è nulla con cui confrontarla.
    none: Nessuna regola è cambiata.
    inOriginal: Il testo delle regole è riportato nella lingua originale.
    added: Aggiunte
    removed: Eliminate
    moved: Spostate o rinumerate
    reworded: Riformulate
    earlier: Eliminate in precedenza
    was: 'Prima: {{place}}'
    goneIn: Eliminata nell’edizione {{label}}
    doubtful: Forse è un’altra regola
