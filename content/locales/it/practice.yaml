strings:
  pages:
    practice:
      title: Esercizi
      description: Mettiti alla prova con le tabelle e scopri dove sbagli.
  search:
    names:
      practice: quiz, allenamento, esercitarsi
  practice:
    needsScript: Gli esercizi richiedono JavaScript. Tabelle ed esempi si leggono per intero anche senza.
    table: Tabella
    intro: Risolvi con la tabella.
    score: 'Senza errori: {{right}} su {{done}}'
    situation: La situazione
    furtherRoll: Secondo tiro
    ask:
      column: Quale colonna si usa?
      lowest: Quanto serve su ogni dado?
      highest: Quanto serve sul dado più alto?
      total: Che somma serve?
      result: Qual è il risultato?
    offTable: Fuori tabella
    automatic: 'Fuori tabella non si tira: il risultato è {{result}}.'
    right: 'Giusto: {{right}}'
    doubtful: '{{given}} non conta come errore. La tabella dà {{right}}, ma è un dato dubbio.'
    ruling: '{{given}} non conta come errore: segue l’altra interpretazione. La nostra dà {{right}}.'
    wrong: Non {{given}}, ma {{right}}
    next: Prossima situazione
    resolver: Apri nel calcolatore
    unknownTable: Questo gioco non ha una tabella «{{table}}». Scegline una qui sopra.
    noDeal: Non è uscita nessuna situazione che questa tabella possa risolvere.
    failed: Impossibile caricare questa tabella. Controlla la connessione.
