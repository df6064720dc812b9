/** A picture over the whole screen. It is panned by the browser's own scrolling. */
import { adoptStyles, element } from '../../ui/dom.ts';
import css from './viewer.css?inline';

adoptStyles(css);

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;

const STEP = 1.6;
/** A mouse that has moved further than this was dragging, not clicking. */
const DRAG_PX = 5;

/** Makes the picture fill the stage, and follow fingers, mouse and wheel. Returns what zooms it by a factor. */
function zoomable(
  stage: HTMLElement,
  picture: HTMLImageElement,
  shape: number,
): (by: number) => void {
  let scale = 1;

  /** What lies under the point stays under it. */
  function zoom(by: number, at?: Point): void {
    const { clientWidth: width, clientHeight: height } = stage;
    const { clientX = width / 2, clientY = height / 2 } = at ?? {};
    const fitted = Math.min(width, height * shape);
    const before = picture.getBoundingClientRect();
    scale = Math.max(1, Math.min(scale * by, Math.max(4, (2 * picture.naturalWidth) / fitted)));
    picture.style.cssText = `width:${fitted * scale}px;aspect-ratio:auto ${shape}`;
    stage.classList.toggle('zoomed', scale > 1);
    const after = picture.getBoundingClientRect();
    const grown = after.width / (before.width || 1);
    stage.scrollBy(
      after.left + (clientX - before.left) * grown - clientX,
      after.top + (clientY - before.top) * grown - clientY,
    );
  }

  let pinch: (Point & { span: number }) | undefined;
  function follow(event: TouchEvent): void {
    const [one, other] = Array.from(event.touches);
    const last = pinch;
    pinch = one &&
      other && {
        clientX: (one.clientX + other.clientX) / 2,
        clientY: (one.clientY + other.clientY) / 2,
        span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
      };
    if (pinch && event.cancelable) event.preventDefault();
    if (!pinch || !last || event.type !== 'touchmove') return;
    zoom(pinch.span / last.span, last);
    stage.scrollBy(last.clientX - pinch.clientX, last.clientY - pinch.clientY);
  }
  for (const type of ['touchstart', 'touchmove'] as const)
    stage.addEventListener(type, follow, { passive: false });

  let dragged = 0;
  stage.onmousedown = () => (dragged = 0);
  stage.onmousemove = ({ buttons, movementX, movementY }) => {
    if (buttons !== 1) return;
    dragged += Math.hypot(movementX, movementY);
    stage.scrollBy(-movementX, -movementY);
  };
  picture.onclick = (event) => dragged < DRAG_PX && zoom(scale > 1 ? 0 : STEP ** 2, event);
  // A pinch on a touchpad comes as this too.
  stage.onwheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(Math.min(STEP, Math.max(1 / STEP, Math.exp(-event.deltaY / 100))), event);
  };
  new ResizeObserver(() => zoom(1)).observe(stage, { box: 'border-box' });
  return zoom;
}

export function showPicture(button: HTMLElement): void {
  const small = button.querySelector('img');
  if (!small || document.querySelector('.viewer')) return;
  const { large, words = '[]' } = button.dataset;
  const [further, closer, close] = JSON.parse(words) as string[];
  const caption = button.closest('figure')?.querySelector('figcaption')?.textContent ?? small.title;
  const lang = button.closest('[lang]')?.getAttribute('lang') ?? '';

  const { src, alt, width, height } = small;
  const picture = element('img', { src, alt, lang, draggable: 'false' });
  // The page's copy shows until the sharper one has come.
  if (large) element('img', { src: large }).onload = () => (picture.src = large);
  const stage = element('div', { tabindex: '0' }, picture);
  const zoom = zoomable(stage, picture, width / height);

  const shut = (): void => dialog.close();
  const key = (sign = '', title = '', onclick: () => void): HTMLElement => {
    const named = { title, 'aria-label': title, 'data-repeat': '' };
    const made = element('button', { class: 'button', ...(title && named) }, sign);
    return Object.assign(made, { onclick });
  };
  const dialog = element(
    'dialog',
    { class: 'viewer', 'aria-label': button.getAttribute('aria-label') ?? '' },
    stage,
    caption && element('p', { lang }, caption),
    element(
      'footer',
      {},
      key('−', further, () => zoom(1 / STEP)),
      key('+', closer, () => zoom(STEP)),
      key(close, '', shut),
    ),
  );
  dialog.onkeydown = (event) => {
    const by = { '+': STEP, '=': STEP, '-': 1 / STEP }[event.key];
    if (by && !event.ctrlKey && !event.metaKey) zoom(by);
    // Neither the search nor a pop-up underneath is to answer.
    event.stopPropagation();
  };

  // Back closes it, so any other way of closing takes that step out of the history.
  let isBack = false;
  const onBack = (): void => ((isBack = true), shut());
  history.pushState(history.state, '');
  addEventListener('popstate', onBack);
  dialog.onclose = () => {
    removeEventListener('popstate', onBack);
    dialog.remove();
    button.focus({ preventScroll: true });
    if (!isBack) history.back();
  };
  document.body.append(dialog);
  dialog.showModal();
}
