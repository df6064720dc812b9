/** An invented rulebook of any length. Its words mean nothing, but are spread as a real book's are. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { docx, NUMBERED, paragraph, styled, table } from '../support/docx.ts';

export const GAME = 'campaign';
const CHAPTER = 80;
const SECTION = 10;

const tongue = (see: string, filler: string, starts: string, vowels: string, endings: string) => ({
  see,
  filler: filler.split(' '),
  syllables: starts.split(' ').flatMap((start) => vowels.split(' ').map((each) => start + each)),
  endings: endings.split(','),
});

/** The first is the original. The more endings a language has, the more forms search has to know. */
const TONGUES = {
  en: tongue(
    'see',
    'the of a to in and is that it for on or if by with may not',
    'b c d f g h l m n p r s t v w st tr',
    'a e i o u ea',
    ',s,ed,ing',
  ),
  es: tongue(
    'véase',
    'de la el en que y los a se las del por con no su al si',
    'b c d f g j l m n p r s t v ll tr',
    'a e i o u ie ó',
    'a,o,as,os,ar,ado,an',
  ),
  it: tongue(
    'vedi',
    'di il la che e in le per del non si con della al se da i',
    'b c d f g l m n p r s t v z sc tr',
    'a e i o u ia',
    'a,o,e,i,are,ato,ano',
  ),
  pl: tongue(
    'patrz',
    'w i na z się do nie jest to że o lub po od przez za dla',
    'b c d g j k ł m n p r s t w sz prz',
    'a e i o u y ę',
    'a,y,i,ę,u,ie,em,ów,ami,ach,om',
  ),
};
type Lang = keyof typeof TONGUES;
const LANGUAGES = Object.keys(TONGUES) as Lang[];

/** Mulberry32. */
function seeded(seed: number) {
  return () => {
    let bits = (seed = (seed + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The word of this rank, where 0 is the commonest. Rare words are longer. */
export function wordOf(lang: Lang, rank: number, form = 0) {
  const { syllables, endings } = TONGUES[lang];
  const random = seeded(rank * 7919 + 1);
  const syllable = () => syllables[Math.floor(random() * syllables.length)];
  const stem = Array.from({ length: rank > 150 ? 3 : 2 }, syllable).join('');
  return stem + 'lnrt'[rank % 4] + endings[Math.floor(form * endings.length)];
}

const capital = (text: string) => text[0].toUpperCase() + text.slice(1);

/** A section is titled, as is one in three of its cases. */
function numberOf(at: number) {
  const [chapter, place] = [Math.floor(at / CHAPTER) + 1, at % CHAPTER];
  const section = `${chapter}.${Math.floor(place / SECTION) + 1}`;
  return place % SECTION ? `${section}.${place % SECTION}` : section;
}

/** Every language draws the same lots, so a translation has its original's figures and references. */
function writer(lang: Lang, seed: number, rules: number) {
  const { see, filler } = TONGUES[lang];
  const random = seeded(seed * 104_729);
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const some = (count: number, make: () => string) => Array.from({ length: count }, make);
  // Zipf's law with no last rank, so that ten times the text has about three times the words.
  const term = () => wordOf(lang, Math.floor(60 * ((1 - random()) ** -1 - 1)), random() ** 3);
  const word = () => {
    const lot = random();
    if (lot < 0.42) return filler[Math.floor(random() ** 2 * filler.length)];
    return lot < 0.44 ? `${upTo(12)} ${term()}` : lot < 0.45 ? `**${term()}**` : term();
  };
  const title = () => capital(some(upTo(3), term).join(' '));
  const sentence = () => {
    const cited = random() < 0.15 ? ` (${see} ${numberOf(upTo(rules) - 1)})` : '';
    return `${capital(term())} ${some(6 + upTo(18), word).join(' ')}${cited}.`;
  };
  const row = (cell: () => string) => `| ${some(6, cell).join(' | ')} |`;
  const table = () =>
    [row(title), row(() => '---'), ...some(6, () => row(() => String(upTo(9))))].join('\n');

  function text() {
    const blocks = some(random() < 0.25 ? 2 : 1, () => some(upTo(4), sentence).join(' '));
    if (random() < 0.1) blocks.push(some(1 + upTo(3), () => `- ${sentence()}`).join('\n'));
    if (random() < 0.015) blocks.push(table());
    return blocks.join('\n\n');
  }
  return { title, text };
}

/** Rules have 60 words on average, and half of them cite another. */
function chaptersOf(lang: Lang, count: number) {
  const rules = Array.from({ length: count }, (_, at) => {
    const { title, text } = writer(lang, at + 1, count);
    const isTitled = at % SECTION === 0 || at % 3 === 0;
    return { number: numberOf(at), title: isTitled ? title() : '', text: text() };
  });
  return [...Map.groupBy(rules, ({ number }) => parseInt(number))].map(([number, own]) => ({
    number,
    title: writer(lang, -number, count).title(),
    rules: own,
  }));
}

const headingOf = (number: string, title: string) =>
  `${'#'.repeat(number.split('.').length)} ${number} ${title}`.trim();

/** The book as a club would have it, for `import-book`. */
export const bookAsMarkdown = (count: number) =>
  chaptersOf(LANGUAGES[0], count)
    .flatMap(({ number, title, rules }) => [
      headingOf(String(number), title),
      ...rules.flatMap((rule) => [headingOf(rule.number, rule.title), rule.text]),
    ])
    .join('\n\n') + '\n';

function inWord(block: string) {
  const lines = block.replaceAll('**', '').split('\n');
  return block.startsWith('|')
    ? table(lines.toSpliced(1, 1).map((row) => row.slice(2, -2).split(' | ')))
    : lines.map((line) => paragraph(line));
}

/** The same, with Word's automatic numbers. */
export const bookAsWord = (count: number) =>
  docx(
    chaptersOf(LANGUAGES[0], count).flatMap(({ title, rules }) => [
      styled('Heading1', title),
      ...rules.flatMap((rule) => {
        const [first, ...rest] = rule.text.split('\n\n');
        return rule.number.split('.').length === 2
          ? [styled('Heading2', rule.title), ...[first, ...rest].flatMap(inWord)]
          : [styled('Rule', first.replaceAll('**', '')), ...rest.flatMap(inWord)];
      }),
    ]),
    NUMBERED,
  );

/** The book as a content folder, with a page for each chapter. */
export function writeBook(folder: string, count: number, languages = LANGUAGES) {
  const game = join(folder, 'games', GAME);
  for (const lang of languages) {
    const write = (file: string, text: string) => writeFileSync(join(game, lang, file), text);
    mkdirSync(join(game, lang), { recursive: true });
    const name = writer(lang, 0, count).title();
    write('strings.yaml', `title: ${name}\n`);
    write('index.mdx', `---\ntitle: ${name}\n---\n`);
    for (const { number, title, rules } of chaptersOf(lang, count)) {
      const texts = rules.map(
        (rule) =>
          `${headingOf(rule.number, rule.title)} {#r${rule.number.replaceAll('.', '-')}}\n\n${rule.text}\n`,
      );
      write(`chapter-${number}.mdx`, `---\ntitle: ${number} ${title}\n---\n\n${texts.join('\n')}`);
    }
  }
  const pages = Array.from({ length: Math.ceil(count / CHAPTER) }, (_, at) => `chapter-${at + 1}`);
  writeFileSync(
    join(game, 'game.yaml'),
    `format: 1\noriginal: ${languages[0]}\npages: [${pages.join(', ')}]\n`,
  );
}

function editChapter(folder: string, chapter: number, place: RegExp, text: string) {
  const file = join(folder, 'games', GAME, LANGUAGES[0], `chapter-${chapter}.mdx`);
  writeFileSync(file, readFileSync(file, 'utf8').replace(place, text));
}

/** A rule's first word becomes two, one of which the book does not have. */
export const changeWord = (folder: string, chapter: number) =>
  editChapter(folder, chapter, /(?<=-4-2}\n\n)\S+/, `Seldom ${wordOf(LANGUAGES[0], 9)}`);

/** Of the average length, in the middle of its chapter. */
export function addRule(folder: string, chapter: number) {
  const { text } = writer(LANGUAGES[0], 1e6 + chapter, CHAPTER);
  const words = `${text()} ${text()} ${text()}`.split(/[\s|*-]+/, 60).join(' ');
  const rule = `### ${chapter}.4.2a {#r${chapter}-4-2a}\n\n${words}\n\n`;
  editChapter(folder, chapter, /^(?=###.*-4-3})/m, rule);
}
