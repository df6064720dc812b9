strings:
  situation:
    leftOut: 'Non capito, quindi escluso:'
    assumed: 'Si presume: {{list}}'
    nothingElse: nessun altro modificatore
    quoted: «{{text}}»
    why:
      howMany: manca il numero
      which: quale?
      whose: di chi, e di tutte?
      clash: in contrasto con il resto
      range: fuori dai limiti
      idle: qui non si applica
      die: non è un tiro di questa tabella
      eachDie: indica ogni dado
    words:
      against: contro vs v versus
      to: a su
      and: e ed poi &
      or: o oppure
      without: senza no non né niente nessun nessuna nessuno
      attacked: attaccato attaccata attaccati attaccate assaltato assaltata
      doubting: >-
        da dal dallo dalla dai dalle mio mia miei mie nostro nostra proprio propria io attaccante attaccanti tiratore alcune alcuni qualche metà parte minore piccola
      roll: >-
        fatto faccio tiro tira tirato tirando lancio lanciato dado dadi esce escono uscito usciti
        ottenuto ottengo
      double: doppio doppia
      minus: meno
      left: sinistra
      attack: attacco attacca attacchiamo attaccano attaccante att
      defence: difesa difende difendo difendono difensore dif
      modifier: drm mod modificatore modificatori
      shift: shift spostamento spostamenti
      asking: >-
        cosa cos come quale quali quando quanto quanta quanti quante chi dove perché posso può
        possono devo
      comparing: se sopra sotto regola regole passo
      filler: >-
        oltre dietro attraverso punti punto fattori forza rapporto risultato probabilità colonna
        tabella bersaglio unità nemico hex destra
      contrary: integro discesa asterisco stellina adiacente proprio
      numbers: >-
        zero, un uno una primo, due secondo, tre terzo, quattro, cinque, sei, sette, otto, nove,
        dieci, undici, dodici
