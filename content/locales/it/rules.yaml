strings:
  rules:
    citedBy: 'Citata in'
    back: Torna alla regola precedente
    goTo: Vai a questa regola
    fold: Regole di {{title}}
    allChapters: Tutti i capitoli
    prev: Precedente
    next: Successiva
    number: Numero della regola
    go: Vai
    unknown: In questo regolamento non c’è la regola {{number}}.
    sameNumber: 'Con lo stesso numero:'
  printings:
    shown: 'Edizione: {{label}}'
    changes: Che cosa è cambiato
    left: Questa pagina è stata spostata
    leftWhy: Faceva parte di un’edizione precedente. Le sue regole ora sono altrove o sono state eliminate.
    goOn: Prosegui
