import type { AstroGlobal } from 'astro';
import type { TableKit } from '../i18n/kit.ts';
import { createTranslator } from '../i18n/translator.ts';
import { replaysOf } from '../load/examples.ts';
import { pageOf } from '../load/model.ts';
import type { Page } from '../load/page/page.ts';
import { cached } from '../rules/cached.ts';
import type { Scene } from '../widgets/replay/scene.ts';
import { viewSteps } from '../widgets/replay/view-steps.ts';
import type { StepView } from '../widgets/replay/view.ts';
import { gameContext } from './context.ts';
import { kitOf, tableOf } from './kit.ts';

interface Staged {
  scene: Scene;
  views: StepView[];
  kit: TableKit;
  page: Page;
}

const staged = new WeakMap<object, Staged>();

/** The page's replay on its printed line, and the kit that its widget needs. Its steps share it. */
export function stageReplay(astro: Pick<AstroGlobal, 'params' | 'locals'>): Staged {
  return cached(staged, astro.locals, () => stage(astro));
}

function stage(astro: Pick<AstroGlobal, 'params'>): Staged {
  const { lang, game } = gameContext(astro);
  const page = pageOf(game, lang, astro.params.page ?? 'index');
  const [use, another] = page?.components.filter(({ name }) => name === 'Replay') ?? [];
  const example = replaysOf(game).find(({ id }) => id === use?.props.example);
  if (!page || !example || another)
    throw new Error(`${page?.file}: put the <Step>s inside one <Replay example="…">.`);
  const { id, table, script } = example;
  const named = [
    script.reachNote,
    ...script.units.map(({ standIn }) => standIn?.note),
    ...script.steps.flatMap((step) => step.notes),
    ...tableOf(game, table).notes.map((note) => note.id),
  ];
  const notes = game.notes.filter((note) => named.includes(note.id));
  const kit = kitOf(lang, game, table, [
    ...['replay', 'stepper', 'field', 'problems', `examples.${id}`],
    ...notes.map((note) => `notes.${note.id}`),
  ]);
  const t = createTranslator(kit.words);
  const scene = { id, t, script, table: kit.table, notes, changes: {} };
  return { scene, views: viewSteps(scene), kit, page };
}
