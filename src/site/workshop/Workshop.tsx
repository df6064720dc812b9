/** Draws the place that the address names, for one of the player's games or one that came in a link. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { OWN_LIMITS, type Refused } from '../../core/workshop/format.ts';
import { chartName, gameName, ownWords } from '../../core/workshop/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { urlOf } from '../../ui/urls.ts';
import { AID_PAGES, AidPage, Play, withStrings, type Played } from './aids.tsx';
import { Bar } from './Bar.tsx';
import { showCards } from './cards.ts';
import { Editor } from './Editor.tsx';
import { GamePage } from './GamePage.tsx';
import { keep, keptAs, newGameId, type Guest } from './guest.ts';
import { addressOf, HOME, readPlace, type Place } from './place.ts';
import { SIZES } from './Question.tsx';
import { Undo } from './Undo.tsx';
import { useEdits, type Edits } from './use-edits.ts';

const TITLED = ['title', 'h1', '[data-contents] b', '[data-contents] span'].map((selector) =>
  document.querySelector(selector),
);
const [TAB = '', HEADING, SITE] = TITLED.map((each) => each?.textContent ?? '');

/** The tab, the heading and the header name the game and the page, as any game's do. */
function useTitles(view: string, game?: string, page?: string): void {
  useLayoutEffect(() => {
    document.documentElement.dataset.view = view;
    document.documentElement.classList.toggle('in-game', !!game);
    const tab = [page, game, TAB].filter(Boolean).join(' · ');
    const texts = [tab, page ?? game ?? HEADING, game ?? SITE, page ?? HEADING];
    TITLED.forEach((each, at) => each?.replaceChildren(texts[at] ?? ''));
  }, [view, game, page]);
}

function DeadEnd({
  t,
  why,
  children,
}: {
  t: Translator;
  why: string;
  children?: ComponentChildren;
}): JSX.Element {
  useTitles('none');
  return (
    <div class="making">
      <p class="notice" role="alert" data-refused={why}>
        {t(`workshop.refused.${why}`, SIZES)} {why !== 'deleted' && t('workshop.refused.unchanged')}
      </p>
      {children}
      <a class="button" href={HOME}>
        {t('workshop.back')}
      </a>
    </div>
  );
}

export const Refusal = ({ words, refused }: Refused & { words: Words }): JSX.Element => (
  <DeadEnd t={createTranslator(words)} why={refused} />
);

interface PagesProps extends Played {
  page: string;
  edits?: Edits;
  mark?: ComponentChildren;
  isEditing?: boolean;
  action: ComponentChildren;
}

const aidsOf = ({ built, store }: Played): string[] =>
  built.tables[0] ? AID_PAGES.filter((aid) => !store || aid !== 'log') : [];

function GameBar({ page, mark, action, isEditing, ...played }: PagesProps): JSX.Element {
  const {
    built: { game },
    name,
    words,
  } = played;
  const t = createTranslator(words);
  const own = ownWords(t);
  const pages = [
    ['', gameName(game, own)],
    // The header names the chart on the screen, and a phone has no room to say it twice.
    ...game.charts.flatMap((chart) =>
      chart.id === page ? [] : [[chart.id, chartName(chart, own)]],
    ),
    ...(isEditing && game.charts.length < OWN_LIMITS.charts
      ? [['new', t('workshop.addChart')]]
      : []),
    ...aidsOf(played).map((aid) => [aid, t(`pages.${aid}.title`)]),
  ].map(([id = '', title = '']) => ({
    href: id ? addressOf(name, id) : addressOf(name),
    title,
    isHere: id === page,
  }));
  return (
    <Bar
      {...{ t, game, pages, mark }}
      words={own}
      chart={game.charts.find(({ id }) => id === page)?.id}
    >
      {action}
    </Bar>
  );
}

/** A chart's resolver, an aid's page, or else the game's own. */
function Page({ page, edits, ...played }: Omit<PagesProps, 'action'>): JSX.Element {
  const {
    built: { game },
    name,
    words,
  } = played;
  const t = createTranslator(words);
  const own = ownWords(t);
  const aids = aidsOf(played);
  const chart = game.charts.find(({ id }) => id === page);
  const aid = aids.find((each) => each === page);
  useTitles(
    chart ? 'play' : (aid ?? 'game'),
    gameName(game, own),
    chart ? chartName(chart, own) : aid && t(`pages.${aid}.title`),
  );
  if (chart) return <Play {...played} table={chart.id} />;
  return aid ? (
    <AidPage {...played} aid={aid} />
  ) : (
    <GamePage {...{ t, game, name, aids, edits }} words={own} />
  );
}

export function GuestGame({
  guest,
  place,
  words: given,
}: {
  guest: Guest;
  place: Place;
  words: Words;
}): JSX.Element {
  // The combat that came with the link is no try-out of a game that the reader has.
  const words = useMemo(
    () => withStrings(given, { 'play.leave': given.strings['resolver.next'] ?? '' }),
    [],
  );
  const t = createTranslator(words);
  const [isUnsaved, setUnsaved] = useState(false);
  const { charts } = guest.built.game;
  const page = place.page ?? (charts[1] ? '' : (charts[0]?.id ?? ''));
  const played = { ...guest, name: place.game, words, page };
  function take(): void {
    const id = keep(guest);
    if (id) location.assign(`${page ? addressOf(id, page) : addressOf(id)}${location.search}`);
    else setUnsaved(true);
  }
  const action = (
    <Button kind="primary" data-keep onClick={take}>
      {t(keptAs(guest.built.game) ? 'workshop.guest.open' : 'workshop.guest.keep')}
    </Button>
  );
  return (
    <div class="guest">
      <GameBar
        {...played}
        action={action}
        mark={
          <b class="badge ruling" data-mark>
            {t('workshop.mark')}
          </b>
        }
      />
      {isUnsaved && (
        <p class="notice" role="alert">
          {t('workshop.guest.unsaved')}
        </p>
      )}
      <Page {...played} />
    </div>
  );
}

function Shelf({ t }: { t: Translator }): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => showCards(list.current as HTMLElement, t('workshop.yours')), []);
  return <ul class="cards games" ref={list} />;
}

function Titles({ view, names }: { view: string; names: (string | undefined)[] }): null {
  useTitles(view, names[0], names[1]);
  return null;
}

function decoded(text = ''): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function OwnGame({ place: start, words }: { place: Place; words: Words }): JSX.Element {
  const t = createTranslator(words);
  const own = useMemo(() => ownWords(t), []);
  const id = useMemo(() => start.game || newGameId(), []);
  const [{ page = '', more }, setPlace] = useState(start);
  const edits = useEdits(id, own);
  const { opened } = edits;
  if (opened && 'refused' in opened)
    return (
      <DeadEnd t={t} why={opened.refused}>
        <a class="button" href={urlOf(t.lang, 'saved')}>
          {t('site.saved')}
        </a>
      </DeadEnd>
    );
  const isEditing = !start.game || page === 'new' || more[0] === 'edit';
  if (!opened && start.game && !(isEditing && edits.redo))
    return (
      <DeadEnd t={t} why={edits.undo ? 'deleted' : 'absent'}>
        <Undo t={t} edits={edits} />
      </DeadEnd>
    );

  function onMade(chart: string): void {
    const address = addressOf(id, chart, 'edit');
    // From the workshop's own page, Back returns there.
    history[page ? 'replaceState' : 'pushState'](null, '', address);
    setPlace(readPlace());
  }
  const played = opened && { built: opened, id, name: id, words };
  const chart = opened?.game.charts.find((each) => each.id === page);
  const action = chart && (
    <a
      class={isEditing ? 'button primary' : 'button'}
      data-go={isEditing ? 'play' : 'edit'}
      href={isEditing ? addressOf(id, page) : addressOf(id, page, 'edit')}
    >
      {t(isEditing ? 'workshop.play' : 'workshop.edit')}
    </a>
  );
  return (
    <>
      {played && <GameBar {...played} {...{ page, action, isEditing }} />}
      {isEditing && (
        <>
          <Titles
            view={opened ? 'edit' : 'start'}
            names={
              opened
                ? [
                    gameName(opened.game, own),
                    chart ? chartName(chart, own) : t('workshop.addChart'),
                  ]
                : []
            }
          />
          <Editor
            {...{ t, edits, onMade }}
            words={own}
            built={opened}
            shelf={!opened && <Shelf t={t} />}
            id={chart?.id}
            from={page === 'new' && more[0] ? [more[0], decoded(more[1])] : undefined}
            resolver={played && chart && <Play {...played} table={chart.id} />}
          />
        </>
      )}
      {!isEditing && played && <Page {...played} page={page} edits={edits} />}
      <StorageNotice t={t} />
    </>
  );
}
