/** Gets a replay ready for a page: its ground, and each step of its printed line. */
import type { AstroGlobal } from 'astro';
import { dataOf } from '../../../core/book/aid.ts';
import { idsOf, pageOf, type Page } from '../../../core/book/model.ts';
import { cached } from '../../../core/maps.ts';
import type { Ground } from '../../../ui/board/view.ts';
import { gameContext, translatorOf } from '../../../ui/context.ts';
import { aidPicture } from '../../../ui/pictures.ts';
import { drawGround } from '../board/ground.ts';
import { drawSymbol } from '../board/symbols.ts';
import { boardPicture, counterPicture, type Examples } from '../load.ts';
import type { ReplayExample } from './compile.ts';
import { givenName, placeName, type Scene } from './names.ts';
import { viewSteps, type StepView } from './view-steps.ts';

export interface Staged {
  scene: Scene;
  ground: Ground;
  views: StepView[];
}

type Drawn = Pick<AstroGlobal, 'params' | 'locals'>;

async function groundOf({ id, board, art }: ReplayExample, scene: Scene): Promise<Ground> {
  const drawn = Object.entries(art).map(async ([key, each]) => [
    key,
    'picture' in each
      ? { picture: (await aidPicture(counterPicture(each.picture)))?.src }
      : { markup: await drawSymbol(each.symbol, each) },
  ]);
  return {
    ...drawGround(board, {
      t: scene.t,
      own: `examples.${id}`,
      place: (place) => placeName(scene, place),
      name: (name) => givenName(scene, name),
    }),
    art: Object.fromEntries(await Promise.all(drawn)),
    picture: board.picture && (await aidPicture(boardPicture(board.picture)))?.src,
  };
}

const staged = new WeakMap<object, Map<string, Promise<Staged>>>();

export function stage(astro: Drawn, id: string): Promise<Staged> {
  const known = cached(staged, astro.locals, () => new Map<string, Promise<Staged>>());
  return cached(known, id, async () => {
    const { lang, game, t } = gameContext(astro);
    const example = dataOf<Examples>(game, 'example').replays.find((each) => each.id === id);
    if (!example) throw new Error(`There is no replay "${game.id}/${id}".`);
    const { script, tables } = example;
    const ofTable = (table: string): Scene['t'] => translatorOf(lang, game, table);
    const scene = { id, t, ofTable, script, tables, notes: game.notes, changes: {} };
    return { scene, ground: await groundOf(example, scene), views: viewSteps(scene) };
  });
}

export function currentPage(astro: Drawn): Page | undefined {
  const { lang, game } = gameContext(astro);
  return pageOf(game, lang, astro.params.page ?? 'index');
}

/** No two replays on a page share a step's id. */
export async function stageOfStep(astro: Drawn, step: string): Promise<Staged | undefined> {
  const uses = currentPage(astro)?.components.filter(({ name }) => name === 'Replay') ?? [];
  const all = await Promise.all(uses.map(({ props }) => stage(astro, props.example ?? '')));
  return all.find(({ scene }) => idsOf(scene.script.steps).includes(step));
}
