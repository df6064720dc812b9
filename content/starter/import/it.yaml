# The words of the pages and strings that "vademecum import --into" writes.
attack: Attacco
defence: Difesa
columnValue: Colonna
rowValue: Riga
line: Linea
shift: Spostamento di colonna
modifier: Modificatore al tiro
attacker: Attaccante
defender: Difensore
roll: Tiro
odds: Rapporto
difference: Attacco − difesa
percentage: Attacco in % della difesa
result: Risultato
undescribed: Non ancora descritto.
reach: 'Serve un tiro di # o più.'
success: Successo
failure: Fallimento
succeeds: Il tiro raggiunge il numero.
fails: Il tiro non basta.
stayUnder: 'Serve un tiro di # o meno.'
staysUnder: Il tiro non supera il numero.
goesOver: Il tiro è troppo alto.
description: Inserisci i valori e leggi il risultato.
results: Risultati
home: Tabelle e regole a portata di mano.
edgesTitle: Oltre i limiti della tabella si usa la riga o la colonna più vicina
edgesText: È un’ipotesi fatta importando la tabella. Il regolamento del gioco potrebbe dire altro.
