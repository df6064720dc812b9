import { render } from 'preact';
import { createTranslator, type Words } from '../../core/i18n/translator.ts';
import { ownWords } from '../../core/workshop/words.ts';
import { openLink } from './guest.ts';
import { followPlace, isOwn, readPlace } from './place.ts';
import { GuestGame, OwnGame, Refusal } from './Workshop.tsx';

async function start(root: HTMLElement): Promise<void> {
  const words: Words = JSON.parse(root.nextElementSibling?.textContent ?? '');
  followPlace();
  const place = readPlace();
  if (!place.game || isOwn(place.game))
    return render(<OwnGame place={place} words={words} />, root);
  const guest = await openLink(place.game, ownWords(createTranslator(words)));
  if ('refused' in guest) return render(<Refusal {...guest} words={words} />, root);
  const at = place.page === undefined && guest.at ? readPlace(`${place.game}/${guest.at}`) : place;
  render(<GuestGame guest={guest} place={at} words={words} />, root);
}

void start(document.getElementById('workshop') as HTMLElement);
