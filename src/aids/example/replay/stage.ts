import type { AstroGlobal } from 'astro';
import { dataOf } from '../../../core/book/aid.ts';
import { pageOf, type Page } from '../../../core/book/model.ts';
import { createTranslator } from '../../../core/i18n/translator.ts';
import { cached } from '../../../core/maps.ts';
import { gameContext } from '../../../ui/context.ts';
import { wordedTable, type WordedTable } from '../../../ui/grid/worded-table.ts';
import type { Examples } from '../load.ts';
import type { Scene, StepView } from './view.ts';
import { viewSteps } from './view-steps.ts';

interface Staged {
  scene: Scene;
  views: StepView[];
  worded: WordedTable;
  page: Page;
}

const staged = new WeakMap<object, Staged>();

/** The page's replay on its printed line, with the table and words that its widget needs. Its steps share it. */
export function stageReplay(astro: Pick<AstroGlobal, 'params' | 'locals'>): Staged {
  return cached(staged, astro.locals, () => stage(astro));
}

function stage(astro: Pick<AstroGlobal, 'params'>): Staged {
  const { lang, game } = gameContext(astro);
  const page = pageOf(game, lang, astro.params.page ?? 'index');
  const use = page?.components.find(({ name }) => name === 'Replay');
  const example = dataOf<Examples>(game, 'example').replays.find(
    ({ id }) => id === use?.props.example,
  );
  if (!page || !example) throw new Error(`${page?.file} has no replay.`);

  const { id, table, script } = example;
  const named = [
    script.reachNote,
    ...script.units.map(({ standIn }) => standIn?.note),
    ...script.steps.flatMap((step) => step.notes),
    ...table.notes.map((note) => note.id),
  ];
  const notes = game.notes.filter((note) => named.includes(note.id));
  const worded = wordedTable(lang, game, table.id, [
    ...['replay', 'stepper', 'field', 'problems', `examples.${id}`],
    ...notes.map((note) => `notes.${note.id}`),
  ]);
  const t = createTranslator(worded.words);
  const scene = { id, t, script, table, notes, changes: {} };
  return { scene, views: viewSteps(scene), worded, page };
}
