strings:
  workshop:
    title: Officina
    lead: Incolla una tabella di qualsiasi gioco e sarà pronta a risolvere i combattimenti. Resta in questo browser finché non la invii.
    invite: Il tuo gioco non c’è? Incolla la sua tabella e in due minuti ci giochi.
    needsScript: L’officina richiede JavaScript.
    yours: Le tue tabelle
    mark: Tabella di un giocatore
    pages: Pagine di questo gioco
    play: Gioca
    edit: Modifica
    back: Vai all’officina
    addChart: Aggiungi una tabella
    deleteGame: Elimina questo gioco
    cancel: Annulla
    undo: Annulla modifica
    saved: Ogni modifica viene salvata.
    settled: tutto a posto
    unread: 'Righe non riconosciute, quindi escluse:'
    words:
      game: Il mio gioco
      chart: Tabella
      shots: Dadi
      toHit: Colpisce con
      toSave: Salva con
      hits: Colpi
      saves: Tiri salvezza
      saved: Salvati
      losses: Colpi non salvati
      attackDice: Dadi dell’attaccante
      defenceDice: Dadi del difensore
      pairsLost: Confronti persi
      edgesText: La tabella non dice che cosa succede. Cercalo nel regolamento e impostalo in Modifica, Limiti.
      assumed: È un’ipotesi ricavata dalla tabella. Controlla nel regolamento e confermala in Modifica.
    paste:
      label: Incolla qui la tua tabella
      taken: Il testo di questa tabella
      spent: Il testo, prima delle tue correzioni alla tabella
      sample: "Dado  1:1  2:1  3:1\n1-2   AR   EX   DR\n3-4   EX   DR   DR\n5-6   DR   DR   DE"
      hint: Copiala da un PDF, da una pagina web o da un foglio di calcolo, con modificatori e legenda se li ha. Oppure scrivila, con degli spazi tra le caselle.
      file: Scegli un file
    grid:
      understood: Ecco come è stata letta. Tocca una casella per correggerla.
      file: Ecco che cosa è stato letto. Tocca una casella per correggerla.
      waiting: Questa correzione non è ancora salvata. Tocca una casella per continuare.
      cell: Riga {{row}}, colonna {{column}}
      giveUp: Scarta la correzione
      remove:
        row: Togli questa riga
        column: Togli questa colonna
    asks:
      none: Non c’è ancora una tabella. Serve una linea di intestazioni di colonna e, sotto, righe che comincino con la propria intestazione.
      format: Questo file non si può leggere. Scegli un XLSX, ODS, CSV, un file di testo o una pagina web salvata. Da un PDF o da una foto, copia il testo della tabella e incollalo.
      encoding: Questo file non è in UTF-8. Per quali lingue è stato scritto?
      large: È troppo grande. Una tabella può avere {{results}} risultati diversi e {{modifiers}} modificatori, e un gioco {{charts}} tabelle con {{cells}} caselle in tutto. Il testo può occupare {{pasted}}, un foglio di calcolo {{file}}.
      long: La casella evidenziata è troppo lunga. Accorciala.
      several: Qui ci sono più tabelle. Quale vuoi?
      hidden: L’unica tabella è su un foglio nascosto. È quella che vuoi?
      unseen: Nel file la casella evidenziata è nascosta, barrata o non è testo semplice. Correggila, togli la sua riga o colonna, oppure prendila così com’è.
      spaces: Gli spazi non mostrano dove finisce ogni casella. Metti le intestazioni su una sola riga, e un punto e virgola tra le caselle di ogni riga.
      outside: La casella evidenziata è fuori dalla tabella, ma potrebbe farne parte. Se è così, togli ciò che le separa. Altrimenti togli la sua riga o colonna.
      corner: Nell’angolo c’è «{{cell}}», quindi potrebbero mancare delle intestazioni. È solo un titolo?
      noHeader: Nel punto evidenziato manca l’intestazione. Scrivila, oppure togli la riga o la colonna.
      rightHeaders: La colonna evidenziata sembra quella delle intestazioni di riga, che vanno a sinistra. Spostala lì oppure toglila.
      kind: Che cosa sono «{{cell}}» e le altre intestazioni della sua linea?
      header: «{{cell}}» non è come le altre intestazioni. Correggila, oppure togli la sua riga o colonna.
      gap: C’è un buco prima di «{{cell}}». Correggi un’intestazione, oppure indica che ognuna vale «questo valore o più».
      order: «{{cell}}» si sovrappone alla vicina o è fuori ordine. Correggi una delle due.
      twice: L’intestazione «{{cell}}» compare due volte. Rinominane una.
      open: «{{cell}}» comprende i valori che stanno oltre?
      start: «{{cell}}» non dice da quale rapporto parte la sua colonna. Scrivi il più basso, per esempio 7:1.
      natural: «{{cell}}» riguarda il tiro non modificato, che l’officina non sa applicare. Togli quella riga o colonna e applicalo tu.
      twoRolls: «{{cell}}» può essere due tiri o un decimale. Se sono due tiri, scrivili come 2-3.
      date: Un foglio di calcolo ha trasformato la casella evidenziata nella data «{{cell}}». Che cosa viene prima nelle tue date?
      thousands: «{{cell}}» indica migliaia o è un decimale?
      retype: «{{cell}}» si è rovinato per strada. Riscrivilo.
      blank: Ci sono caselle vuote. Riempile, oppure indica che cosa significano.
      side: Ogni casella ha una parte per ciascuno schieramento. Di chi è «{{cell}}»?
      roll: «{{cell}}» non è un tiro di questi dadi. Correggilo.
      target: Le altre caselle sono numeri da ottenere, ma «{{cell}}» no. Correggilo.
      inverted: Le caselle sembrano tiri. Se lo sono, dove sono i risultati?
      restored: Un foglio di calcolo ha trasformato voci come «{{cell}}» in date o orari. Sono state ripristinate, quindi controllale.
      footnote: Il rimando alla nota di «{{cell}}» è stato tolto. Applica tu quello che dice la nota.
      leftOut: «{{cell}}» non introduce cifre, quindi è rimasto fuori.
      steps: Le intestazioni saltano dei valori, quindi un valore tra due di esse usa quella più bassa.
      misfit: Qui qualcosa non torna con il resto della tabella. Controlla che ogni riga abbia un risultato sotto ogni intestazione.
      offline: Non è stato possibile caricare una parte dell’officina. Controlla la connessione e riapri questa pagina.
    choices:
      right: Va bene così
      correct: Correggi la casella
      write: Scrivi {{text}}
      clear: Svuotala
      asShown: Prendila così com’è
      range: Lasciala fuori
      twoLines: Ogni riga ha una linea per schieramento
      dice:
        none: Qui non si tira nulla
      kind:
        odds: Rapporti
        bands: Numeri o intervalli
        thresholds: Questo valore o più
        names: Sono tutti nomi tra cui scegliere
      blank:
        none: Nessun effetto
        lost: Illeggibili
      dates:
        day-first: Il giorno
        month-first: Il mese
      encoding:
        windows-1252: Europa occidentale
        windows-1250: Europa centrale
      results:
        columns: In alto
        rows: Di lato
    forms:
      name: Nome
      dice: Dadi
      edges: Limiti
      results: Risultati
      leads: Seconda tabella
      pattern: Dadi
    name:
      game: Nome del gioco
      chart: Nome della tabella
      columns: Che cosa decide la colonna?
      rows: Che cosa decide la riga?
      sample: Potenza di fuoco
    dice:
      ask: Quali dadi si tirano su questa tabella?
      which: Che cosa si tira
      none: Niente dadi
      other: Altri…
      use: Il tiro…
      rows: decide la riga
      columns: decide la colonna
      at-least: deve raggiungere il numero della casella
      at-most: non deve superare il numero della casella
      firstYear: Primo anno
      lastYear: Ultimo anno
    edges:
      hint: Rapporti, spostamenti e modificatori possono uscire dalla tabella. Ogni gioco fa a modo suo, quindi guarda il regolamento.
      left_one: '{{count}} da impostare'
      left_other: '{{count}} da impostare'
      ask: E se il rapporto o il tiro escono dalla tabella?
      useNearest: Usa la più vicina
      unsaid: 'Non impostato: nessun risultato'
      unavailable: Non è permesso
      result: Sempre {{result}}
      nearest:
        columns: Usa quella colonna
        rows: Usa quella riga
      columns:
        below: A sinistra della colonna {{header}}
        above: A destra della colonna {{header}}
      rows:
        below: Prima della riga {{header}}
        above: Dopo la riga {{header}}
      roll:
        below: Tiro inferiore a {{header}}
        above: Tiro superiore a {{header}}
    modifier:
      add: + Aggiungi modificatore
      new: Nuovo modificatore
      old: Modificatore
      other: Altro…
      addIt: Aggiungi
      save: Salva
      delete: Elimina questo modificatore
      ask: Che cosa fa «{{label}}»?
      all:
        add: Tutti e {{number}} vanno sul tiro
        shift: Tutti e {{number}} sono spostamenti
      label: Quando si applica?
      sample: Fiume
      does: Che cosa fa?
      kinds:
        shift: Sposta
        add: Modifica il tiro
        multiply: Moltiplica
      of: Per quale parte?
      factor: Per quanto?
      sign: In che senso?
      amount: Di quanto?
      counts: Quante volte?
      once: Una volta
      each: Per ogni punto
      columns: { back: ← Sinistra, 'on': Destra → }
      rows: { back: ↑ Su, 'on': ↓ Giù }
      roll: { back: − Meno, 'on': + Più }
    effects:
      add: '{{by}} al tiro'
      each: '{{effect}} per ciascuno'
      every: '{{effect}} ogni {{every}}'
      idle: qui non ha effetto
      columns:
        back_one: '{{count}} colonna a sinistra'
        back_other: '{{count}} colonne a sinistra'
        on_one: '{{count}} colonna a destra'
        on_other: '{{count}} colonne a destra'
      rows:
        back_one: '{{count}} riga in su'
        back_other: '{{count}} righe in su'
        on_one: '{{count}} riga in giù'
        on_other: '{{count}} righe in giù'
    list:
      paste: Oppure incolla l’elenco dei modificatori della tabella
      sample: "Fiume: 1 colonna a sinistra\n+1 al tiro per ogni comandante"
      added_one: È stato aggiunto {{count}} modificatore.
      added_other: Sono stati aggiunti {{count}} modificatori.
    key:
      paste: Oppure incolla la legenda della tabella
      sample: "DR = Il difensore si ritira\nEX = Scambio"
    results:
      left_one: '{{count}} da descrivere'
      left_other: '{{count}} da descrivere'
      number: '# sta per il numero in un risultato. Usalo anche nel tuo testo.'
      answer: Una casella è…
      code: un codice con un significato
      text: la risposta così com’è
      row: una parte della risposta, che è l’intera riga
    leads:
      hint: Un risultato richiede un tiro su un’altra tabella, come un test di morale? La risoluzione proseguirà lì. Se il risultato ha un significato, viene mostrato anche quello.
      'on': Con {{code}}, vai a
      none: nessuna
      new: Nuova tabella
    patterns:
      title: Oppure parti da un modello
      pool:
        name: Manciata di dadi
        text: Tira un dado per ogni unità e conta i colpi.
      saves:
        name: Colpi e tiri salvezza
        text: Conta i colpi, poi tira per salvare ciascuno.
      pairs:
        name: Dadi contro dadi
        text: Tirano entrambi, e si confronta il più alto con il più alto.
      die: Tipo di dado
      good: Si colpisce tirando
      high: Alto
      low: Basso
      at-least: '{{value}} o più'
      at-most: '{{value}} o meno'
      hit: Di base, un dado colpisce con
      save: Di base, un colpo si salva con
      noSave: Nessun tiro salvezza
      ties: In caso di parità vince
      nobody: Nessuno
      meaning: 'Che cosa significa il risultato, con # per il suo numero'
    problems:
      unnamed: Indica quando si applica, per esempio «Fiume».
      amount: Scrivi un numero intero da 1 a 99.
      dice: Le intestazioni o le caselle non si adattano a quel tiro, quindi non è cambiato nulla.
      lead: Queste due tabelle non si possono collegare. Una tabella non può tornare a sé stessa, e un risultato con due parti può portare solo a una tabella che ne ha una.
      damaged: Non si adatta a questa tabella, quindi non è cambiato nulla.
      newer: Questo gioco è stato salvato da una versione più recente del sito, quindi non è cambiato nulla.
      large: Una tabella può avere {{modifiers}} modificatori, e un gioco {{charts}} tabelle. Non è cambiato nulla.
    edits:
      addChart: la nuova tabella
      deleteChart: l’eliminazione di una tabella
      deleteGame: l’eliminazione del gioco
      text: la modifica al testo
      cell: la correzione della tabella
      name: il nome
      dice: i dadi
      edges: i limiti
      modifier: il modificatore
      deleteModifier: l’eliminazione di un modificatore
      list: i modificatori incollati
      key: la legenda incollata
      meaning: il significato di un risultato
      lead: la seconda tabella
    send:
      title: Invia
      about: Il link contiene tutto il gioco così com’è ora. Chi lo apre può giocare subito.
      link: Link a questo gioco
      share: Condividi…
      copyFailed: Seleziona il link qui sopra e copialo.
      qr: Codice QR del link
      noQr: Questo gioco è troppo grande per un codice QR.
      long: Questo gioco è troppo grande per un codice QR, e alcune app tagliano un link così lungo. Il file è più sicuro.
      file: Salva come file
      fileHint: Chi lo riceve lo apre nell’officina, con «Scegli un file».
      folder: Scarica come cartella di contenuti
      folderHint: Per un club che voglia pubblicarlo su un proprio sito Vademecum.
    guest:
      keep: Tieni
      open: Apri il mio
      about: Questo gioco è opera di un giocatore, e qui nessuno l’ha controllato. Non resta in questo browser, a meno che tu non lo tenga.
      unsaved: Non è stato possibile tenerlo, perché lo spazio di questo browser è pieno o bloccato. Il link funziona ancora.
    refused:
      unchanged: Non è cambiato nulla.
      damaged: Questo gioco è troncato o danneggiato. Fatti rimandare il link intero o il file.
      newer: Questo gioco viene da una versione più recente del sito. Aprilo sul sito in cui è stato creato, oppure riprova dopo un aggiornamento.
      large: Questo gioco è troppo grande. Può avere {{charts}} tabelle, con {{cells}} caselle, {{letters}} lettere di codici diversi e 500 kB in tutto.
      backup: Questo è un backup. Importalo in «Partite salvate».
      unreadable: Questo file è vuoto, o non è stato possibile leggerlo.
      absent: Questo gioco è in un altro browser, oppure è stato eliminato. Per passare un gioco usa il suo pulsante «Invia», non la barra degli indirizzi.
      deleted: Il gioco è stato eliminato. Ne resta una copia in «Partite salvate».
