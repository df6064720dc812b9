/** Draws a rule's errata, house rules and questions. */
import { anchorOfAddendum, type Addendum, type WrittenAddendum } from '../../core/book/addenda.ts';
import type { Content, Game } from '../../core/book/model.ts';
import { bookOf, type Rule } from '../../core/book/rules.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { citeLink, escaped } from './dress.ts';

/** More than this would push the next rule off a phone's screen. */
const UNFOLDED = { questions: 2, letters: 500 };

export interface Setting {
  content: Content;
  game: Game;
  t: Translator;
  hrefOf: (rule: Rule) => string;
}

/** A text cites by the numbers of its own language, and leads to the same rules in the reader's. */
function linked(text: string, lang: string, { content, game, t, hrefOf }: Setting): string {
  const { pages } = bookOf(content, game, t.lang);
  const hrefHere = (rule: Rule): string =>
    hrefOf(pages.get(rule.page.slug)?.get(rule.anchor) ?? { ...rule, anchor: '' });
  let [html, done] = ['', 0];
  for (const citation of bookOf(content, game, lang).citeIn(lang)(text)) {
    const { start, end } = citation;
    html += escaped(text.slice(done, start)) + citeLink(citation, text.slice(start, end), hrefHere);
    done = end;
  }
  return html + escaped(text.slice(done));
}

const inLanguage = (html: string, lang: string, { t }: Setting): string =>
  lang === t.lang ? html : `<span lang="${lang}">${html}</span>`;

/** Its paragraphs. The first starts with `lead`. */
function wordsOf(
  { title, text }: WrittenAddendum,
  lang: string,
  lead: string,
  setting: Setting,
): string {
  const lines = text.split(/\s*\n\s*/).map((line) => linked(line, lang, setting));
  if (title) lines.unshift(`<b>${linked(title, lang, setting)}</b>`);
  return lines
    .map((line, at) => `<p>${at === 0 ? `${lead} ` : ''}${inLanguage(line, lang, setting)}</p>`)
    .join('');
}

function drawn(addendum: Addendum, setting: Setting): string {
  const { kind, lang, source, original } = addendum;
  const { t, game } = setting;
  const word = (key: string): string => escaped(t(key));
  const label =
    word(`addenda.${kind}`) + (kind === 'house-rule' ? ` · ${word('addenda.unofficial')}` : '');
  const behind = `<span class="badge">${word('marks.behind')}</span> ${word('marks.original')}`;
  return [
    `<div class="addendum ${kind}" id="${anchorOfAddendum(addendum)}" role="note">`,
    wordsOf(addendum, lang, `<span class="badge">${label}</span>`, setting),
    original &&
      `<div class="doubtful" data-mark="behind">${wordsOf(original, game.original, behind, setting)}</div>`,
    source &&
      `<p class="source">${word('addenda.source')} ${inLanguage(escaped(source), lang, setting)}</p>`,
    '</div>',
  ].join('');
}

export function addendaHtml(addenda: Addendum[], setting: Setting): string {
  if (addenda.length === 0) return '';
  const { t } = setting;
  const all = (some: Addendum[]): string => some.map((each) => drawn(each, setting)).join('');
  const questions = addenda.filter(({ kind }) => kind === 'question');
  const letters = questions.reduce((sum, { title = '', text }) => sum + (title + text).length, 0);
  const asked =
    questions.length > UNFOLDED.questions || letters > UNFOLDED.letters
      ? `<details><summary>${escaped(t('addenda.questions', { count: questions.length }))}</summary>${all(questions)}</details>`
      : all(questions);
  const others = all(addenda.filter(({ kind }) => kind !== 'question'));
  return `<div class="addenda" lang="${t.lang}">${others}${asked}</div>`;
}
