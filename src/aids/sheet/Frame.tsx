/** What stands round a sheet's sections: the reader's choices, the masthead and the foot of each side. */
import type { JSX } from 'preact';
import { BOOKMARKS, PAPERS } from '../../core/book/papers.ts';
import type { Translator, Words } from '../../core/i18n/translator.ts';
import { QrCode } from '../../ui/QrCode.tsx';
import type { Section } from './section.ts';

interface ChoicesProps {
  t: Translator;
  /** What the script says of the sheet. */
  words: Words;
  sections: Section[];
  isEmpty?: boolean;
  hasSecond?: boolean;
}

export const Choices = ({ t, words, sections, isEmpty, hasSecond }: ChoicesProps): JSX.Element => (
  <form class="choices panel needs-js" data-widget autocomplete="off">
    <fieldset class="fields" disabled>
      <fieldset class="field sections" hidden={sections.length < 2}>
        <legend class="label">{t('paper.sections')}</legend>
        <div class="actions">
          {sections.map(({ id, title }) => (
            <label class="chip">
              <input type="checkbox" name="sections" value={id} defaultChecked />
              {title}
            </label>
          ))}
          <label class="chip" hidden>
            <input type="checkbox" name="sections" value={BOOKMARKS} defaultChecked={isEmpty} />
            {t('paper.bookmarks')}
          </label>
        </div>
      </fieldset>
      <fieldset class="field choice">
        <legend class="label">{t('paper.size')}</legend>
        <div class="segments">
          {PAPERS.map((paper, at) => (
            <label>
              <input type="radio" name="paper" value={paper} defaultChecked={at === 0} />
              {t(`paper.sizes.${paper}`)}
            </label>
          ))}
        </div>
      </fieldset>
      <label class="field flag chip">
        <input type="checkbox" name="large" value="true" />
        {t('paper.large')}
      </label>
      <button type="button" class="field flag button primary" data-print disabled>
        {t('paper.print')}
      </button>
    </fieldset>
    {hasSecond && <p class="hint">{t('paper.secondHint')}</p>}
    <p class="sides" role="status" data-words={JSON.stringify(words)}></p>
  </form>
);

export const Zoom = ({ t }: { t: Translator }): JSX.Element => (
  <label class="chip zoom" data-zoom hidden>
    <input type="checkbox" autocomplete="off" />
    {t('paper.enlarge')}
  </label>
);

interface MastheadProps {
  t: Translator;
  title: string;
  /** That of the title, if it is not the reader's. */
  lang?: string;
}

export const Masthead = ({ t, title, lang }: MastheadProps): JSX.Element => (
  <div class="block opening masthead" data-name={title}>
    <p>{t('title')}</p>
    <p lang={lang}>{title}</p>
  </div>
);

interface ColophonProps {
  t: Translator;
  language?: string;
  /** Which state of the game it shows, or whose it is. */
  origin: string;
  folio: string;
  address?: string;
}

/** Enough to tell what a loose sheet is, and whether it is current. */
export const Colophon = ({ t, language, origin, folio, address }: ColophonProps): JSX.Element => (
  <div class="colophon">
    <div>
      <p>
        <b>{t('title')}</b> · <span data-languages>{language}</span> · {origin} ·{' '}
        <span data-folio>{folio}</span>
      </p>
      <p>{t('site.unofficial')}</p>
      {address && <p>{address}</p>}
    </div>
    {address && <QrCode address={address} label={t('paper.qr')} />}
  </div>
);
