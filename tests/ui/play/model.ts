/** An East Front evening as docs/playing.md tells it, kept as plainly as on a pad of paper. It uses nothing of src/. */
import { ON_PAPER } from '../../aids/practice/paper.ts';

const BLANK = { attack: '', defence: '', air: '', river: '', die: 0, bySite: false };
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const turnOf = (date: string) =>
  date && `${date.slice(0, 4)}/${Math.ceil(Number(date.slice(5)) / 2)}`;

export const newGame = () => ({
  state: { side: '', date: '1941-09', impulse: '' },
  log: [],
  count: 0,
});
const newForm = () => ({ ...BLANK });
export const newPage = () => ({ form: newForm(), done: [], undone: [] });

/** What the sheet gives. `noDie` is for an attack that surrenders. */
export function answer({ state }, { attack, defence, air, river, die }) {
  const [ours, theirs] = [attack, defence].map((text) => parseInt(text));
  if (!ours || !theirs) return { result: 'invalid' };
  const facts = {
    attack: ours,
    defence: theirs,
    air: Number(air),
    river: !!river,
    side: state.side,
  };
  const [column, result] = ON_PAPER['east-front/combat'](facts, [die || 1]);
  return column < 0 ? { result, noDie: true } : { result: die ? result : 'needs-roll' };
}

function lineOf(game, form, id) {
  const { result, noDie } = answer(game, form);
  if (result === 'invalid' || result === 'needs-roll') return undefined;
  const { attack, defence, air, river, die, bySite } = form;
  return {
    id,
    ...game.state,
    attack,
    defence,
    air,
    river,
    dice: noDie ? [] : [die],
    bySite: !noDie && bySite,
    result,
  };
}

const lineIn = (game, id) => game.log.find((line) => line.id === id);

function put(game, id, line) {
  game.log = [...game.log.filter((each) => each.id !== id), ...(line ? [line] : [])].sort(
    (a, b) => a.id - b.id,
  );
}

/** A combat whose line or state was changed from elsewhere is over. */
export const formOn = (game, { form }) =>
  form.line && !(same(form.state, game.state) && same(form.line, lineIn(game, form.line.id)))
    ? newForm()
    : form;

function write(game, form, isEnd = false) {
  const old = form.line ?? form.first;
  let line = lineOf(game, form, old?.id ?? ++game.count);
  const { result, noDie } = answer(game, form);
  const changed = ['attack', 'defence'].filter((id) => form.retyped && form[id] !== form.first[id]);
  const isHalfTyped = form.attack.endsWith('+');
  const isUnsure = isHalfTyped || !line || (!isEnd && (noDie || changed.length === 2));
  if (changed.length > 0 && isUnsure) line = form.first;
  else if (result === 'invalid' || (noDie && isEnd && isHalfTyped)) line = form.line;
  else if (noDie && !form.line && !isEnd) line = undefined;
  put(game, (line ?? old)?.id, line);
  return { ...form, line, state: line && { ...game.state } };
}

export function setState(game, id, text) {
  if (id === 'date' && turnOf(text) !== turnOf(game.state.date))
    game.state = { ...game.state, impulse: '' };
  game.state = { ...game.state, [id]: text };
}

function after(game, form, move) {
  if (move.do === 'next') return write(game, form, true) && newForm();
  if (move.do === 'use') {
    for (const id of ['side', 'impulse']) setState(game, id, move.state[id]);
    return write(game, { ...BLANK, ...move.form });
  }
  if (move.do === 'die') {
    const isSame = !move.bySite && !form.retyped && form.die === move.face;
    return write(
      game,
      isSame
        ? form
        : {
            ...form,
            die: move.face,
            bySite: move.bySite,
            retyped: false,
            first: form.first ?? form.line,
          },
    );
  }
  const { id, text } = move;
  const isFigure = id === 'attack' || id === 'defence';
  const first =
    (isFigure && !form.retyped && form.line) ||
    (form.first ?? (id in game.state ? form.line : undefined));
  if (id in game.state) setState(game, id, text);
  return write(game, {
    ...form,
    ...(!(id in game.state) && { [id]: text }),
    first,
    retyped: form.retyped || (isFigure && !!first),
  });
}

const photo = (game, page, ids) => ({
  state: game.state,
  form: page.form,
  lines: ids.map((id) => [id, lineIn(game, id)]),
});

export function play(game, page, move) {
  const [before, was] = [{ ...game }, { ...page }];
  const seen = formOn(game, page);
  if (move.do === 'edit' && move.text === { ...seen, ...game.state }[move.id]) return;
  page.form = after(game, seen, move);
  const ids = [...before.log, ...game.log]
    .map(({ id }) => id)
    .filter((id) => !same(lineIn(before, id), lineIn(game, id)));
  const shows = (form) => [
    ...Object.keys(BLANK).map((id) => form[id]),
    form.line,
    form.first,
    !!form.retyped,
  ];
  if (ids.length === 0 && same(before.state, game.state) && same(shows(seen), shows(page.form)))
    return void (page.form = was.form);
  page.done.push({ before: photo(before, was, ids), after: photo(game, page, ids) });
  page.undone = [];
}

/** Undo takes back this page's last deed, but only while all that it touched is as it left it. */
export function travel(game, page, isUndo: boolean) {
  const [from, to] = isUndo ? [page.done, page.undone] : [page.undone, page.done];
  const deed = from.at(-1);
  const [here, there] = isUndo ? [deed?.after, deed?.before] : [deed?.before, deed?.after];
  if (
    !deed ||
    !same(here.state, game.state) ||
    here.lines.some(([id, line]) => !same(line, lineIn(game, id)))
  )
    return;
  [game.state, page.form] = [there.state, there.form];
  for (const [id, line] of there.lines) put(game, id, line);
  to.push(from.pop());
}

/** What the side in play has flown in each impulse of this turn. */
export const flown = ({ state, log }) =>
  ['', '2'].map((impulse) =>
    log
      .filter(
        (line) =>
          line.side === state.side &&
          line.impulse === impulse &&
          turnOf(line.date) === turnOf(state.date),
      )
      .reduce((sum, { air }) => sum + Number(air), 0),
  );
