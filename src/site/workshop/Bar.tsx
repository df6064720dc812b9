/** One line over every page of a player's game: its pages, and what can be done with it. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import type { OwnGame } from '../../core/workshop/format.ts';
import { packLink } from '../../core/workshop/link.ts';
import type { OwnWords } from '../../core/workshop/words.ts';
import { Dialog } from './forms/controls.tsx';
import { Late } from './Late.tsx';
import { HOME } from './place.ts';

interface Props {
  t: Translator;
  words: OwnWords;
  game: OwnGame;
  pages: { href: string; title: string; isHere: boolean }[];
  /** The chart on the screen, which a link then opens at, with its combat. */
  chart?: string;
  /** It stands first. */
  mark?: ComponentChildren;
  children: ComponentChildren;
}

function useLink(game: OwnGame, chart?: string): string | undefined {
  const [link, setLink] = useState<string>();
  useEffect(() => {
    let latest: unknown;
    async function update(): Promise<void> {
      const packing = (latest = packLink({ game, at: chart && `${chart}/${location.search}` }));
      const packed = await packing;
      if (latest === packing) setLink(`${location.origin}${HOME}#${packed}`);
    }
    void update();
    addEventListener('querychange', update);
    return () => ((latest = undefined), removeEventListener('querychange', update));
  }, [game, chart]);
  return link;
}

export function Bar({ t, words, game, pages, chart, mark, children }: Props): JSX.Element {
  const link = useLink(game, chart);
  const [isSending, setSending] = useState(false);
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const here = nav.current?.querySelector<HTMLElement>('[aria-current]');
    if (here)
      nav.current?.scrollTo(here.offsetLeft + here.offsetWidth + 32 - nav.current.clientWidth, 0);
  }, []);
  return (
    <div class="own-bar">
      {mark}
      <nav ref={nav} aria-label={t('workshop.pages')}>
        {pages.map(({ href, title, isHere }) => (
          <a href={href} aria-current={isHere ? 'page' : undefined}>
            {title}
          </a>
        ))}
      </nav>
      {children}
      <a
        class="button"
        href={link}
        data-share={link && ''}
        onClick={(event) => (event.preventDefault(), setSending(true))}
      >
        {t('workshop.send.title')}
      </a>
      {isSending && link && (
        <Dialog t={t} title={t('workshop.send.title')} onClose={() => setSending(false)}>
          <Late
            load={async () => (await import('./Send.tsx')).Send}
            props={{ t, words, game, link }}
          />
        </Dialog>
      )}
    </div>
  );
}
