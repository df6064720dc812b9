import { AIDS } from '../../../src/aids/list.ts';
import { promptOf, replayLog } from '../../../src/aids/turn/play/play.ts';
import type { Setup } from '../../../src/aids/turn/play/types.ts';
import { sequenceOf } from '../../../src/aids/turn/sequence.ts';
import { openBundled } from '../../../src/cli/disk.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { filesFrom, Folder } from '../../../src/core/files/folder.ts';
import { readContent } from '../../../src/load/content.ts';
import { bundledGame } from '../../support/content.ts';
import { MARCHES } from '../../support/marches.ts';

export const { rules } = sequenceOf(bundledGame('civil-war'));

/** Plays choices that are written with spaces between them, and all have to be open. */
export function after(choices: string, setup: Partial<Setup> = {}) {
  const whole: Setup = { ...rules, formations: [2, 2], ...setup };
  const log = choices.split(/\s+/).filter(Boolean);
  const { play, played } = replayLog(whole, log);
  if (played < log.length) throw new Error(`Choice ${played + 1}, "${log[played]}", is not open.`);
  const prompt = promptOf(whole, play);
  return {
    play,
    prompt,
    step: prompt?.step.number,
    side: prompt?.side,
    choices: prompt?.branches.map(([choice]) => choice),
  };
}

/** Reads an invented game, whose files may be replaced. Faults come as "line: found mend". */
export function marches(files: Record<string, string> = {}) {
  const own = Object.entries(files).map(([name, text]) => [`games/marches/${name}`, text]);
  const folder = new Folder(filesFrom(Object.entries({ ...MARCHES, ...Object.fromEntries(own) })));
  const content = readContent(folder, openBundled(), AIDS);
  const [game] = content.games;
  const t = catalogueOf(content, 'en', game);
  const faults = content.faults.map(({ line, found, mend }) => `${line}: ${found} ${mend}`);
  return { content, game, t, faults };
}

/** The rules of a sequence.yaml, in which each word in braces is a step of that id. */
export function rulesFrom(yaml: string) {
  const { content, game } = marches({
    'game.yaml': 'original: en',
    'sequence.yaml': yaml.replace(/\{(\w+)/g, '{ id: $1'),
  });
  const faults = content.faults.filter(({ file }) => file.endsWith('sequence.yaml'));
  if (faults[0]) throw new Error(faults[0].found);
  return sequenceOf(game).rules;
}
