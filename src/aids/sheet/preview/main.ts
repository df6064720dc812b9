import { createTranslator, type Words } from '../../../core/i18n/translator.ts';
import { fetchPage } from '../../../ui/fetch-page.ts';
import { waitFor } from '../../../ui/waiting.ts';
import { fillFromAddress, readChoices, swapLanguages, writeToAddress } from './choices.ts';
import { paginate } from './paginate.ts';
import { addSecond } from './second.ts';

const find = <Found extends HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;

const form = find<HTMLFormElement>('.choices');
const status = find('.choices [role="status"]');
const desk = find('.desk');
const paper = find('.paper');
const colophon = find('.colophon');
const originals = [...desk.querySelectorAll<HTMLElement>('.block')];
const spares = [...desk.querySelectorAll<HTMLElement>('[data-spare]')];
for (const spare of spares) spare.remove();
const t = createTranslator(JSON.parse(status.dataset.words ?? '') as Words);
const languages = [...document.querySelectorAll<HTMLAnchorElement>('.languages a')];
let endWait: (() => void) | undefined;

/** `beside` is the same blocks in the second language. */
function layOut(beside?: Element[]): void {
  const { sections, paper: size, large, second } = readChoices(form);
  const blocks = originals.map((block) => block.cloneNode(true) as HTMLElement);
  const foot = colophon.cloneNode(true) as HTMLElement;
  if (second && beside) {
    blocks.forEach((block, at) => addSecond(block, beside[at], second.value));
    foot.querySelector('[data-languages]')?.append(` / ${second.text}`);
  }
  // Until the reader chooses, the sheet is set to fit whichever paper the printer holds.
  if (location.search) document.documentElement.dataset.paper = size;
  paper.classList.toggle('large', large);
  paper.classList.toggle('bilingual', Boolean(beside));

  const isChosen = (id: string): boolean => sections?.includes(id) ?? true;
  const groups = [...new Set(blocks.map(({ dataset }) => dataset.section))]
    .filter((id) => !id || isChosen(id))
    .map((id) => {
      const spare = spares.find(({ dataset }) => dataset.spare === id);
      const alone = spare?.dataset.leansOn?.split(',').some((other) => !isChosen(other)) ?? false;
      const isSpare = (at: number): boolean => spare?.contains(originals[at] ?? null) ?? false;
      return blocks.filter(({ dataset }, at) => dataset.section === id && isSpare(at) === alone);
    })
    .map((own) => ({ blocks: own, newSide: !sections && own[0]?.dataset.newSide === '' }));
  const count = paginate(paper, foot, groups);
  paper.dataset.sides = String(count);
  status.textContent = t(sections?.length === 0 ? 'paper.nothing' : 'paper.sides', { count });
}

function update(): void {
  const second = readChoices(form).second?.value;
  const address = languages.find(({ hreflang }) => hreflang === second)?.pathname;
  endWait?.();
  if (!address) return layOut();
  delete paper.dataset.sides;
  endWait = waitFor({
    place: form,
    failed: t('second.failed'),
    load: () => fetchPage(address),
    use: (page) => layOut([...page.querySelectorAll('.block')]),
    clear(state) {
      layOut();
      if (state === 'busy') delete paper.dataset.sides;
    },
  });
}

// A transform, unlike a smaller font, leaves every line break where it will print.
const fitToDesk = new ResizeObserver(() =>
  requestAnimationFrame(() => {
    const scale = Math.min(1, desk.clientWidth / paper.offsetWidth);
    desk.style.setProperty('--scale', String(scale));
    desk.style.setProperty('--height', `${paper.offsetHeight * scale}px`);
  }),
);
fitToDesk.observe(desk);
fitToDesk.observe(paper);

function change(): void {
  writeToAddress(readChoices(form));
  update();
}

find('[data-print]').addEventListener('click', () => print());
for (const link of languages) link.addEventListener('click', () => swapLanguages(link));
// By then the page's own script has set the second language.
addEventListener('DOMContentLoaded', () => {
  fillFromAddress(form);
  dispatchEvent(new Event('secondlanguage'));
  addEventListener('secondlanguage', change);
  form.addEventListener('change', change);
  find<HTMLFieldSetElement>('.choices > fieldset').disabled = false;
  update();
});
