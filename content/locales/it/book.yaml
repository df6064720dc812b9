strings:
  pages:
    book:
      title: Il regolamento completo
      description: Tutte le regole insieme, con indice e numeri di pagina, da stampare.
  book:
    print: Stampa
    sizes:
      a4: A4
      letter: Letter
    busy: Impaginazione in corso… {{percent}}%
    ready_one: '{{count}} pagina, su A4 o Letter.'
    ready_other: '{{count}} pagine, su A4 o Letter.'
    needsScript: Per comporre il regolamento serve JavaScript. Ogni capitolo si può leggere e stampare da solo.
    unready: Il regolamento non era ancora stato caricato. Aspetta che compaiano le pagine, poi stampa di nuovo.
