import type { Translator } from '../i18n/translator.ts';
import { STARTER_WORDS, type StarterWords } from '../importer/plan/axes.ts';

const OWN_WORDS = [
  ...['game', 'chart', 'shots', 'toHit', 'toSave', 'hits', 'saves', 'saved', 'losses'],
  ...['attackDice', 'defenceDice', 'pairsLost'],
] as const;

/** The words that a player's chart starts with, in the language of whoever reads it. */
export type OwnWords = StarterWords & Record<(typeof OWN_WORDS)[number], string>;

/** The importer's words lie under `starter`. Where the workshop has one of its own, that wins. */
export const ownWords = (t: Translator): OwnWords =>
  Object.fromEntries(
    [...STARTER_WORDS, ...OWN_WORDS].map((key) => [
      key,
      t(t.has(`workshop.words.${key}`) ? `workshop.words.${key}` : `starter.${key}`),
    ]),
  ) as OwnWords;

/** A player's text as a string can hold it: on one line, and with nothing to fill in. */
export const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/{(?={)/g, '{ ')
    .trim();

export const gameName = ({ name }: { name: string }, words: OwnWords): string =>
  tidy(name) || words.game;

export const chartName = ({ id, name }: { id: string; name: string }, words: OwnWords): string =>
  tidy(name) || id.replace('chart-', `${words.chart} `);
