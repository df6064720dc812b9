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
edgesTitle: Oltre questo limite della tabella non c’è risultato
edgesText: La tabella non dice che cosa succede, e chi cura questo sito non l’ha ancora stabilito. Consulta il regolamento del gioco.
diceTitle: I dadi sono un’ipotesi
stepsTitle: Un valore tra due intestazioni usa quella più bassa
assumed: È un’ipotesi fatta importando la tabella. Il regolamento del gioco potrebbe dire altro.
effect: Effetto
modifiers: Modificatori
date: Data
yearsTitle: Gli anni proposti sono un’ipotesi
modifiersTitle: Il modo in cui si applica questo modificatore è un’ipotesi
