# The words of the pages and strings that "vademecum import --into" writes.
attack: Attack
defence: Defence
columnValue: Column
rowValue: Row
line: Line
shift: Column shift
modifier: Die modifier
attacker: Attacker
defender: Defender
roll: Roll
odds: Odds
difference: Attack − defence
percentage: Attack as % of defence
result: Result
undescribed: Not yet described.
reach: 'Roll # or more.'
success: Success
failure: Failure
succeeds: The roll reaches the number.
fails: The roll falls short.
stayUnder: 'Roll # or less.'
staysUnder: The roll is low enough.
goesOver: The roll is too high.
description: Enter the figures and read the result.
results: Results
home: Tables and rules, at hand.
edgesTitle: Past this end of the table there is no result
edgesText: The chart does not say what happens there, and this site’s author has not settled it. See the game’s rulebook.
diceTitle: The dice are a guess
stepsTitle: A value between two headers uses the lower one
assumed: This was assumed when the chart was imported. The game’s rulebook may say otherwise.
effect: Effect
modifiers: Modifiers
date: Date
yearsTitle: The years on offer are a guess
modifiersTitle: The way this modifier applies is a guess
