/** How often search finds the right rule in other people's books, beside plain BM25. */
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { serveSite } from '../../src/cli/server.ts';
import { bookOf, idOfRule, type Rule } from '../../src/core/book/rules.ts';
import { wordsOf } from '../../src/core/search/grammar.ts';
import { addressOf, engineFor, filesFor, firstHits } from '../core/search/measure.ts';
import { loadContent } from '../support/content.ts';
import { folderWith } from '../support/folder.ts';
import { importBook } from './builds.ts';
import { at } from './report.ts';

const QUERIES = join(import.meta.dirname, 'queries');

/** Each file of queries is named for its book's file. */
const langOf = (file: string) => /\b(es|it|pl)\b/.exec(file)?.[1] ?? 'en';

/** Okapi BM25 with its usual constants, over each rule's heading and text in lower case with no accents. */
function bm25(rules: Rule[]) {
  const wordsIn = (text: string) => wordsOf(text).map(({ folded }) => folded);
  const texts = rules.map(({ heading, text }) => wordsIn(`${heading} ${text}`));
  const usual = texts.flat().length / texts.length;
  return (query: string) => {
    const scores = rules.map(() => 0);
    for (const word of new Set(wordsIn(query))) {
      const counts = texts.map((words) => words.filter((each) => each === word).length);
      const holders = counts.filter(Boolean).length;
      const rarity = Math.log(1 + (rules.length - holders + 0.5) / (holders + 0.5));
      for (const [id, count] of counts.entries())
        scores[id] +=
          (rarity * count * 2.2) / (count + 1.2 * (0.25 + (0.75 * texts[id].length) / usual));
    }
    const ids = [...scores.keys()].filter((id) => scores[id] > 0);
    return ids.sort((a, b) => scores[b] - scores[a]).map((id) => rules[id]);
  };
}

/** A rule's parent or sub-rule counts, one step away. The top of a chapter is not its rules' parent. */
const isFamily = (a: Rule, b: Rule) =>
  a === b || (a.parent === b && !!b.anchor) || (b.parent === a && !!a.anchor);

async function resultsFor(path: string) {
  const [file, lang] = [basename(path), langOf(basename(path))];
  mkdirSync(at(file));
  await importBook(path, at(file), lang);
  const content = loadContent(at(file));
  const [game] = content.games;
  const { rules } = bookOf(content, game, lang);
  const byId = new Map(rules.map((rule) => [idOfRule(rule), rule]));
  const dir = folderWith(await filesFor(at(file))).path;
  const site = await serveSite({ dir });
  const [engine, plain] = [await engineFor(dir, site.url, lang), bm25(rules)];
  const results = [];
  for (const line of readFileSync(join(QUERIES, `${file}.jsonl`), 'utf8')
    .trim()
    .split('\n')) {
    const { query, accept, part, kind } = JSON.parse(line);
    const right: Rule[] = accept.map((id: string) => byId.get(id));
    if (right.includes(undefined)) throw new Error(`${file} now lacks one of ${accept}.`);
    const hits = (await firstHits(engine, query)).flatMap(
      (card) => byId.get(addressOf(card).replace(`${game.id}/`, '')) ?? [],
    );
    const finds = (some: Rule[]) => some.some((hit) => right.some((rule) => isFamily(hit, rule)));
    const itself = hits.some((hit) => right.includes(hit));
    results.push({
      file,
      lang,
      part,
      kind,
      ours: finds(hits),
      itself,
      bm25: finds(plain(query).slice(0, 3)),
    });
  }
  await site.close();
  return results;
}

/** Prints a row for each of our books that is in the folder or under it. */
export async function findRules(folder: string) {
  const results = [];
  for (const name of readdirSync(folder, { recursive: true }).map(String).sort())
    if (existsSync(join(QUERIES, `${basename(name)}.jsonl`)))
      results.push(...(await resultsFor(join(folder, name))));
  if (results.length === 0) throw new Error(`${folder} has no book that ${QUERIES} names.`);
  console.log(
    '| First three, % | Queries | Vademecum | The rule itself | BM25 |\n| --- | ---: | ---: | ---: | ---: |',
  );
  for (const [part, ofPart] of Map.groupBy(results, ({ part }) => part))
    for (const by of ['file', 'lang', 'kind', 'part'])
      for (const [name, some] of Map.groupBy(ofPart, (result) => result[by])) {
        const shares = ['ours', 'itself', 'bm25'].map((key) =>
          Math.round((100 * some.filter((result) => result[key]).length) / some.length),
        );
        console.log(
          `| ${[`${part}: ${by === 'part' ? 'all' : name}`, some.length, ...shares].join(' | ')} |`,
        );
      }
}
