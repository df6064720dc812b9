/** Which tables a query is a situation for. Most queries are a situation for none. */
import type { SearchScope } from '../search/engine.ts';
import { defaultOf } from '../tables/inputs.ts';
import { isGiven, isNamed, neededBy } from './draft.ts';
import { isSlight } from './names.ts';
import type { Speech } from './pieces.ts';
import { readSituation } from './read.ts';
import { GLOSSARY, type Situation, type TableOutline } from './types.ts';

const LONGEST_QUERY = 200;

/** How many pieces the table made nothing of. What it knew and refused counts for half of one. */
const lostIn = ({ pieces, leftOut }: Situation): number =>
  leftOut.reduce((lost, { start, end, why }) => {
    const own = pieces.filter((it) => !isSlight(it) && it.start >= start && it.end <= end);
    return lost + (why === 'unknown' ? own.length : 0.5);
  }, 0);

const missingIn = (situation: Situation): number =>
  situation.outline.inputs.filter(
    (input) => defaultOf(input) === undefined && !input.when && !isGiven(situation, input.id),
  ).length;

function fits(situation: Situation): boolean {
  const { outline, facts, fields, pieces, link, leftOut } = situation;
  const needed = neededBy(outline);
  const given = needed.filter((id) => isGiven(situation, id));
  const isWhole = given.length === needed.length;
  const hasDie = !!situation.rolled[0] || leftOut.some(({ why }) => why === 'die');
  const hasName = pieces.some(isNamed);
  const told = facts.filter((fact) => !fact.pieces.some(isNamed));
  const hasLabel = told.some((fact) => fact.pieces.some(({ kind }) => kind === 'input'));
  const isQuestion = pieces.some(({ kind }) => kind === 'asking' || kind === 'comparing');
  const isOdds = !!outline.pair?.some((id) => fields[id] === '1');
  // Questions hold odds and ranges, but seldom two strengths.
  const hasStrengths = link?.kind === 'against' || (link?.kind === 'colon' && !isOdds);
  const lost = lostIn(situation);

  if (isQuestion && (lost > 2 || !(situation.rolled[0] || (isWhole && hasStrengths && !isOdds))))
    return false;
  if (!given[0]) return isWhole && hasDie && (hasName || hasLabel);
  if (!isWhole) return (hasDie || hasStrengths) && lost <= told.length + 2;
  if (hasDie) return true;
  // An unknown word ahead of the figures may say what they are, as in "turn 1 vs 2".
  if (hasStrengths) return hasLabel || hasName || !leftOut.some(({ start }) => start < link.start);
  // "3:1", "1-5" and "13 4" need more to go on.
  return hasLabel || hasName ? lost < told.length : link?.kind === 'to' && !isOdds && lost === 0;
}

/** Best first, with the current game's before all. */
export function situationsIn(
  speech: Speech,
  tables: TableOutline[],
  query: string,
  { game, only }: SearchScope = {},
): Situation[] {
  // A situation that was cut short would lose words unseen.
  if (query.length > LONGEST_QUERY) return [];
  const pieces = speech.split(query);
  const all = tables
    .filter((outline) => !only || outline.game === game)
    .map((outline) => readSituation(speech, outline, pieces))
    .filter(fits)
    .map((situation) => ({
      situation,
      isOwn: situation.outline.game === game,
      loose: situation.pieces.filter(({ rank }) => rank === GLOSSARY).length,
      cost: 2 * lostIn(situation) + missingIn(situation),
    }))
    .sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || a.cost - b.cost || a.loose - b.loose);
  const least = (those: typeof all): number => Math.min(...those.map(({ cost }) => cost));
  const [best, ownBest] = [least(all), least(all.filter(({ isOwn }) => isOwn))];
  // Another table has to do as well as the best. The current game's may miss a word or two.
  return all
    .filter(({ isOwn, cost }) => cost === best || (isOwn && cost === ownBest && cost <= best + 4))
    .map(({ situation }) => situation);
}
