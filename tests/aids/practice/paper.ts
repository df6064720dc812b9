/** Works a situation as a player does, from the printed sheets. It uses nothing of src/ or content/. */
import { ASSAULT, BLITZKRIEG, BOMBARDMENT, COMBAT } from '../../support/printed.ts';

const NO_COLUMN = -1;

/** A count or a tick as a number. What the player was not told is nothing. */
const n = (fact: unknown) => Number(fact ?? 0);
const within = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(value, most));
const isCovered = ({ cover }) => cover === 'village' || cover === 'wood';

const airShift = ({ air, side }) => n(air) * (side === 'soviet' ? 2 : 1);

const dieModifier = (facts) =>
  n(facts.attackerMarshal) +
  n(facts.armourVsInfantry) +
  n(facts.attackerMountain) -
  n(facts.defenderMarshal) -
  n(facts.defenderMountain) -
  n(facts.river) -
  n(['city', 'forest', 'swamp', 'mountain'].includes(facts.terrain));

function combat(facts, [die]) {
  const { attack, defence } = facts;
  // 1:1 is the fifth column, and odds round in the defender's favour.
  const odds =
    attack >= defence ? 3 + Math.floor(attack / defence) : 5 - Math.ceil(defence / attack);
  const column = Math.min(odds + airShift(facts), 10);
  if (column < 0) return [NO_COLUMN, 'surrender'];
  return [column, COMBAT[within(-1, die + dieModifier(facts), 11) + 1][column]];
}

function blitzkrieg(facts, [die]) {
  const column = Math.min(Math.floor(facts.attack / facts.defence) + airShift(facts), 7) - 3;
  const roll = within(1, die + dieModifier(facts), 10);
  return [column, BLITZKRIEG[Math.ceil(roll / 3) - 1][column]];
}

const ASSAULT_ODDS = '1:2 1:1.75 1:1.5 1:1.25 1:1 1.5:1 2:1 2.5:1 3:1 3.5:1 4:1 5:1'
  .split(' ')
  .map((odds) => odds.split(':').map(Number));

function assault(facts, [die]) {
  const { attack, defence } = facts;
  // Past either end, each whole ratio counts as a column.
  const odds =
    attack >= 5 * defence
      ? 6 + Math.floor(attack / defence)
      : 2 * attack < defence
        ? 2 - Math.ceil(defence / attack)
        : ASSAULT_ODDS.findLastIndex(([ours, theirs]) => attack * theirs >= defence * ours);
  const left =
    n(facts.trench) +
    n(facts.climb) +
    n(facts.river) +
    n(isCovered(facts) || facts.highMountain) +
    3 * n(facts.cliff) +
    n(facts.defenderMorale);
  const column = Math.min(odds + n(facts.attackerMorale) - left, 11);
  if (column < 0) return [NO_COLUMN, '1D2R/-'];
  return [column, `${ASSAULT[die * 2 - 2][column]}/${ASSAULT[die * 2 - 1][column]}`];
}

const FIREPOWERS = [0, 1, 2, 4, 6, 9, 12, 16, 21, 26, 31, 36];

function bombardment(facts, [die, again]) {
  const band = FIREPOWERS.findLastIndex((least) => facts.firepower >= least);
  const right = n(facts.higher) + n(facts.firerTrench);
  const left = n(facts.trench) + n(isCovered(facts)) + n(facts.highMountain);
  const column = within(0, band + right - left, 11);
  const cell = BOMBARDMENT[die - 1][column];
  return [column, cell !== '*' ? cell : again <= 3 ? 'D1' : '-'];
}

function fire({ range, defence }, [first, second]) {
  const isHit = first > range && second > range;
  const result = !isHit ? 'miss' : first + second >= range + defence ? 'loss' : 'hit';
  return [range + 1, range + defence, result];
}

/** Each gives the answers in the order asked: the column from 0, or the rolls needed, then the result. */
export const ON_PAPER = {
  'east-front/combat': combat,
  'east-front/blitzkrieg': blitzkrieg,
  'alpine-front/assault': assault,
  'alpine-front/bombardment': bombardment,
  'direct-fire/fire': fire,
};
