strings:
  search:
    title: Cerca
    description: Trova una regola con una parola, una domanda, un codice di risultato o un termine di un’altra lingua.
    label: Cerca nelle regole
    placeholder: Parola, domanda o codice
    hint: Chiedi con parole tue, oppure scrivi un codice di risultato, il numero di un passo o un termine di un’altra lingua.
    close: Chiudi
    only: 'Solo {{game}}'
    game: Gioco
    asPage: Apri come pagina
    failed: Impossibile caricare la ricerca. Controlla la connessione e riprova.
    needsScript: La ricerca richiede JavaScript. In alternativa, il glossario di ogni gioco porta alle sue regole.
    names:
      table: 'calcolatore {{title}}, risolvere {{title}}, tabella {{title}}'
      saved: backup, copia di sicurezza, salvataggi, esportare, importare, dati salvati
    answers:
      count_one: '{{count}} risultato.'
      count_other: '{{count}} risultati.'
      questions_one: 'Ancora {{count}} domanda su questa regola'
      questions_other: 'Altre {{count}} domande su questa regola'
      instead: Abbiamo cercato «{{query}}».
      noPhrase: Nessuna regola contiene la frase esatta, quindi le parole sono state cercate separatamente.
      none: Nessun risultato per «{{query}}». Prova con un’altra parola.
      noneInGame: Nessun risultato per «{{query}}» in questo gioco.
      more: Mostra altri
  terms:
    rule: Leggi la regola
  second:
    label: Seconda lingua
    none: Nessuna
    failed: Impossibile caricare la seconda lingua.
