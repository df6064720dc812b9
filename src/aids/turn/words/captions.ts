/** A turn in one language. What the game's strings leave out, its rules supply. */
import { anchorsOf } from '../../../core/book/aid.ts';
import { pagesIn, type Content, type Game } from '../../../core/book/model.ts';
import { isCompound } from '../../../core/book/numbers.ts';
import { pathOfRule } from '../../../core/book/rules.ts';
import type { Translator } from '../../../core/i18n/translator.ts';
import { cached } from '../../../core/maps.ts';
import type { Entry, Phase, Scenario } from '../play/types.ts';
import { allPhases } from '../play/visits.ts';
import { isOwnStep, phasesNamed, sequenceOf, type Origin, type Sequence } from '../sequence.ts';
import type { Caption, Captions, Link } from './caption.ts';
import { dateLine } from './dates.ts';
import { excerptOf } from './excerpt.ts';
import { repeatInWords, whenInWords, whoInWords } from './terms.ts';

/** The keys that may name a side, the first of which an author is asked for. */
export const sideKeys = ({ sides, followers }: Sequence, side: number): string[] => [
  ...(sides[side] ? [`sides.${sides[side]}`] : []),
  ...(followers.side ? [`inputs.${followers.side[0]}.options.${sides[side]}`] : []),
  `tracker.sides.${side}`,
];

/** For the id of each phase and step that some `<Steps>` shows, the address of its heading. */
function homesIn(game: Game, sequence: Sequence): Map<string, string> {
  const homes = new Map<string, string>();
  for (const page of pagesIn(game, game.original)) {
    const shown = page.components.flatMap(({ name, props }) =>
      name === 'Steps' ? allPhases(phasesNamed(sequence, props.phase)) : [],
    );
    const anchors = shown[0] ? anchorsOf(game, page) : [];
    for (const entry of shown.flatMap((phase) => [phase, ...phase.steps])) {
      const anchor = [sequence.origins.get(entry)?.anchor, entry.id].find(
        (each) => each && anchors.includes(each),
      );
      if (anchor && (!homes.has(entry.id) || page.slug === sequence.page))
        homes.set(entry.id, pathOfRule({ page, anchor }));
    }
  }
  return homes;
}

function makeCaptions(content: Content, game: Game, t: Translator): Captions {
  const sequence = sequenceOf(game);
  const { rules, origins } = sequence;
  const all = allPhases(rules.phases);
  const homes = homesIn(game, sequence);
  const said = (...keys: string[]): string | undefined =>
    keys.filter(t.has).map((key) => t(key))[0];
  const ruleOf = (id?: string): ReturnType<typeof excerptOf> =>
    id ? excerptOf(content, game, t.lang, id) : undefined;
  const foreign = (lang?: string): string | undefined => (lang === t.lang ? undefined : lang);
  const names = {
    sides: Array.from(
      { length: rules.sides },
      (_, side) => said(...sideKeys(sequence, side)) ?? '',
    ),
    scenarios: Object.fromEntries(
      rules.scenarios.map((each) => [
        each.id,
        said(`scenarios.${each.id}`) ?? ruleOf(origins.get(each)?.rule)?.heading ?? each.id,
      ]),
    ),
  };
  const isRolled =
    all.some(({ steps }) => steps.some(({ ask }) => ask === 'initiative')) ||
    rules.scenarios.some(({ first }) => first);

  const linkTo = (id: string): Link | [] => {
    const rule = ruleOf(id);
    if (!rule) return [];
    const { heading, path, lang, number, word, cautions } = rule;
    const caution = cautions.map((key) => t(key)).join(', ');
    // A plain letter or figure may start afresh in each chapter.
    const cited =
      isCompound(number) || !path.includes('#')
        ? word
          ? rule.label.replace(/[.:]$/, '')
          : number
        : '';
    return {
      text: heading,
      path,
      lang: foreign(lang),
      cited: cited || undefined,
      caution: caution || undefined,
    };
  };

  function captionOf(entry: Entry | Phase, ...keys: string[]): Caption {
    const { rule: id, see, tables } = origins.get(entry) as Origin;
    const rule = ruleOf(id);
    const [title, text, question] = ['title', 'text', 'question'].map((name) =>
      said(...keys.map((key) => `${key}.${entry.id}.${name}`)),
    );
    // "Step B" numbers a step, whereas chapter 4 and rule 2.3 only lie in the book.
    const isCounted =
      !title &&
      rule?.title &&
      !isCompound(rule.number) &&
      (rule.part ?? (!rule.word && rule.path.includes('#')));
    const phase = 'steps' in entry ? entry : undefined;
    const plain = !phase?.phases[0]
      ? entry.id
      : t(phase.repeat ? 'sequence.playerTurns' : 'sequence.playerTurn');
    const when = whenInWords(t, names, entry.timing);
    const repeat = phase ? repeatInWords(t, names, phase, isRolled) : '';
    return {
      number: entry.number ?? (isCounted ? rule.number : ''),
      title: title ?? (rule ? rule.title || rule.heading : plain),
      text: text ?? rule?.text ?? '',
      titleLang: title ? undefined : foreign(rule?.lang),
      textLang: text ? undefined : foreign(rule?.lang),
      question,
      repeat,
      when,
      terms: [
        repeat,
        whoInWords(t, names, entry),
        when,
        phase?.optional && !question && t('sequence.optional'),
      ]
        .filter(Boolean)
        .join(' · '),
      home: homes.get(entry.id),
      rule: [id ?? []].flat().flatMap(linkTo)[0],
      see: see.flatMap(linkTo),
      tables: tables.map((table) => ({ text: t(`tables.${table}.name`), path: `${table}/` })),
    };
  }

  function spanOf(scenario: Scenario): string {
    const { firstTurn: from, lastTurn: to } = scenario;
    const dates = [from, to ?? []]
      .flat()
      .map((turn) => dateLine(t, rules.calendar, { scenario, turn }));
    const turns = to
      ? t('sequence.span', { from, to })
      : (from > 1 || dates[0]) && t('sequence.turn', { turn: from });
    return [turns, [...new Set(dates)].filter(Boolean).join(' → ')].filter(Boolean).join(': ');
  }

  return {
    sides: names.sides,
    scenarios: rules.scenarios.map((each) => ({
      id: each.id,
      name: names.scenarios[each.id] ?? '',
      span: spanOf(each),
    })),
    phases: Object.fromEntries(all.map((phase) => [phase.id, captionOf(phase, 'phases', 'steps')])),
    steps: Object.fromEntries(
      all.flatMap((phase) =>
        phase.steps.map((step) => [
          step.id,
          captionOf(isOwnStep(phase) ? phase : step, 'steps', 'phases'),
        ]),
      ),
    ),
  };
}

const known = new WeakMap<Game, Map<string, Captions>>();

export const captionsOf = (content: Content, game: Game, t: Translator): Captions =>
  cached(
    cached(known, game, () => new Map()),
    t.lang,
    () => makeCaptions(content, game, t),
  );
