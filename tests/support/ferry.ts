/** An invented rulebook in two printings, with a Spanish translation of the first. */
import { join } from 'node:path';
import { vademecum } from './command.ts';
import { loadContent } from './content.ts';
import { workspace } from './workspace.ts';

export const FIRST = `# The Ferry

A game for two players about the crossing of a river in 1809.

## 1 Movement

1.1 Infantry moves 4 hexes in a turn, and cavalry moves 6 hexes.

1.2 A unit that enters a swamp must stop there until the next turn.

1.3 A boat carries one infantry unit over the river at a ferry (see 1.1).[^a]

1.4 A beaten unit retreats 2 hexes towards its own edge of the map.

## 2 Combat

2.1 Add the strengths of all attacking units, and divide by the strength of the defender.

2.2 Roll one die and read the result. A loser follows rule 1.4.

Artillery adds 1 to the die.

## 3 Night

3.1 Between midnight and dawn nobody may fire a cannon or signal with flags.

[^a]: Never cavalry.
`;

/** A new 1.1 shifts the rest. The swamp is reworded, the retreat moves to Combat, and Night goes. */
export const SECOND = `# The Ferry

A game for two players about the crossing of a river in 1809.

## 1 Movement

1.1 The French player always takes the first move of the day.

1.2 Infantry moves 4 hexes in a turn, and cavalry moves 6 hexes.

1.3 A unit that enters a swamp or a wood must stop there until the next turn.

1.4 A boat carries one infantry unit over the river at a ferry (see 1.2).[^a]

## 2 Combat

2.1 Add the strengths of all attacking units, and divide by the strength of the defender.

2.2 Roll one die and read the result. A loser follows rule 2.3.

Artillery adds 1 to the die.

2.3 A beaten unit retreats 2 hexes towards its own edge of the map.

[^a]: Never cavalry.
`;

export const SPANISH = `# La barca

Un juego para dos jugadores sobre el cruce de un río en 1809.

## 1 Movimiento

1.1 La infantería mueve 4 hexágonos por turno, y la caballería mueve 6 hexágonos.

1.2 Una unidad que entra en un pantano debe detenerse allí hasta el turno siguiente.

1.3 Una barca lleva una unidad de infantería al otro lado del río en un embarcadero (ver 1.1).[^a]

1.4 Una unidad derrotada se retira 2 hexágonos hacia su propio borde del mapa.

## 2 Combate

2.1 Suma las fuerzas de todas las unidades atacantes, y divide por la fuerza del defensor.

2.2 Tira un dado y lee el resultado. El perdedor sigue la regla 1.4.

La artillería suma 1 al dado.

## 3 Noche

3.1 Entre la medianoche y el alba nadie puede disparar un cañón ni hacer señales con banderas.

[^a]: Nunca caballería.
`;

/** A folder with the first printing, and the Spanish if asked. */
export async function ferry({ translated = false } = {}) {
  const folder = workspace(undefined, 'games/ferry');
  const run = (...args: string[]) => vademecum(...args, '--content', folder.root);
  const bring = (book: string, ...flags: string[]) =>
    run('import-book', folder.write('../../book.md', book), '--into', 'ferry', ...flags);
  await bring(FIRST, '--printing', '1998');
  if (translated) await bring(SPANISH, '--lang', 'es');
  const game = () => loadContent(folder.root).games[0];
  const behind = (lang = 'es') =>
    game()
      .wordings.get(lang)
      .behind.map(({ name }) => name);
  const errors = () => folder.faults().filter((fault) => fault.includes(': error: '));
  return { ...folder, run, bring, game, behind, errors };
}

/** Both printings with the Spanish, and a question on the rule that has gone. */
export const FERRY = join(import.meta.dirname, '../fixtures/printings-format-1');
