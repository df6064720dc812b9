import { createTranslator, type Words } from '../../i18n/translator.ts';
import { fillFromAddress, readChoices, writeToAddress } from './choices.ts';
import { paginate } from './paginate.ts';
import { addSecond, fetchBlocks } from './second.ts';

const find = <Found extends HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;

const form = find<HTMLFormElement>('.choices');
const status = find('.choices [role="status"]');
const desk = find('.desk');
const paper = find('.paper');
const colophon = find('.colophon');
const originals = [...paper.querySelectorAll<HTMLElement>('.block')];
const t = createTranslator(JSON.parse(status.dataset.words ?? '') as Words);
let latest = 0;

async function layOut(): Promise<void> {
  const turn = ++latest;
  const { sections, paper: size, large, second } = readChoices(form);
  delete paper.dataset.sides;
  const beside = second && (await fetchBlocks(second.dataset.address ?? ''));
  if (turn !== latest) return;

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

  const groups = [...new Set(blocks.map(({ dataset }) => dataset.section))]
    .filter((id) => !id || (sections?.includes(id) ?? true))
    .map((id) => blocks.filter(({ dataset }) => dataset.section === id))
    .map((own) => ({ blocks: own, newSide: !sections && own[0]?.dataset.newSide === '' }));
  const count = paginate(paper, foot, groups);
  paper.dataset.sides = String(count);
  status.textContent =
    second && !beside
      ? t('paper.secondFailed')
      : t(sections?.length === 0 ? 'paper.nothing' : 'paper.sides', { count });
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

fillFromAddress(form);
find<HTMLFieldSetElement>('.choices > fieldset').disabled = false;
form.addEventListener('change', () => {
  writeToAddress(readChoices(form));
  void layOut();
});
find('[data-print]').addEventListener('click', () => print());
void layOut();
