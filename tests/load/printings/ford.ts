/** One small book in three languages. A line that starts with # is a chapter. */
export const FORD = {
  en: `#Movement
Each player moves all of their units, one at a time, before any combat is resolved.
Infantry may move 2 hexes in a turn.
Cavalry may move 4 hexes in a turn.
Artillery may move 1 hex in a turn.
A river may be crossed only at a bridge or a ford.
#Combat
The attacker rolls one die, adds the strength of every adjacent unit, and compares the total with the defence of the target.
A defender in a forest adds 1 to its defence.
A defender in a town adds 2 to its defence.
A defender on a hill adds 1 to its defence.
The loser retreats. A unit that cannot retreat is eliminated.
#Victory
The game ends after turn 12.
Whoever holds the bridge at the end wins. If nobody holds it, the player who has lost fewer units wins.`,
  es: `#Movimiento
Cada jugador mueve todas sus unidades, de una en una, antes de resolver ningún combate.
La infantería puede mover 2 hexágonos por turno.
La caballería puede mover 4 hexágonos por turno.
La artillería puede mover 1 hexágono por turno.
Un río solo se puede cruzar por un puente o un vado.
#Combate
El atacante tira un dado, suma la fuerza de cada unidad adyacente y compara el total con la defensa del objetivo.
Un defensor en un bosque suma 1 a su defensa.
Un defensor en un pueblo suma 2 a su defensa.
Un defensor en una colina suma 1 a su defensa.
El perdedor se retira. Una unidad que no pueda retirarse queda eliminada.
#Victoria
La partida termina tras el turno 12.
Gana quien controle el puente al final. Si nadie lo controla, gana el jugador que haya perdido menos unidades.`,
  pl: `#Ruch
Każdy gracz porusza wszystkie swoje jednostki, po jednej, przed rozstrzygnięciem walk.
Piechota może przejść 2 heksy w turze.
Kawaleria może przejść 4 heksy w turze.
Artyleria może przejść 1 heks w turze.
Rzekę można przekroczyć tylko przez most lub bród.
#Walka
Atakujący rzuca kostką, dodaje siłę każdej sąsiedniej jednostki i porównuje sumę z obroną celu.
Obrońca w lesie dodaje 1 do obrony.
Obrońca w mieście dodaje 2 do obrony.
Obrońca na wzgórzu dodaje 1 do obrony.
Przegrany wycofuje się. Jednostka, która nie może się wycofać, zostaje wyeliminowana.
#Zwycięstwo
Gra kończy się po turze 12.
Wygrywa ten, kto na końcu utrzymuje most. Jeśli nikt go nie utrzymuje, wygrywa gracz, który stracił mniej jednostek.`,
};

/** Numbers the lines 1, 1.1, 1.2 and so on, after an opening. "Title: text" gives a rule a title. */
export function bookOf(lines: string[]) {
  const rules: { number: string; title: string; text: string; parent?: number }[] = [
    { number: '', title: '', text: '' },
  ];
  let [chapter, parent] = [0, 0];
  for (const line of lines) {
    if (line.startsWith('#')) {
      parent = rules.length;
      rules.push({ number: `${++chapter}`, title: line.slice(1), text: '', parent: 0 });
    } else {
      const [text = '', title = ''] = line.split(': ').reverse();
      rules.push({ number: `${chapter}.${rules.length - parent}`, title, text, parent });
    }
  }
  return rules;
}
