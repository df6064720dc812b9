/** Finds a rule by its number, however that is typed, or by its id. */
import { numberKey, wholeOf } from '../../core/book/numbers.ts';
import type { NumberList } from '../../core/book/places.ts';
import { fetchJson, waitFor } from '../../ui/waiting.ts';

export function findRule(list: NumberList, asked: string): string | undefined {
  const rules = list.flatMap(([path, own]) =>
    own.map(([anchor, number, part]) => ({
      to: path + (anchor && `#${anchor}`),
      anchor,
      number,
      part,
    })),
  );
  const typed = asked.replace(/(?<=\d)\s*[,.]\s*(?=\w)/g, '.');
  // "Rule 7" is 7.
  const bare = typed.replace(/^(\p{L}{3,}\.?|§)\s*/u, '').replace(/\s/g, '');
  // "3" is Rule 3 before it is Step 3 or Scenario 3.
  const rank = (part?: string): number =>
    part ? (asked.toLowerCase().startsWith(part) ? 0 : 2) : 1;
  const [found] = [typed, bare, wholeOf(bare) ?? bare]
    .map(numberKey)
    .flatMap((key) =>
      rules
        .filter(({ number }) => number && numberKey(number) === key)
        .sort((left, right) => rank(left.part) - rank(right.part)),
    );
  return (found ?? rules.find(({ anchor, to }) => anchor === asked || to === `${asked}/`))?.to;
}

export function goToRule(asked: string): void {
  const form = document.querySelector('.go-to') as HTMLFormElement;
  waitFor({
    place: document.getElementById('notices'),
    load: () => fetchJson<NumberList>(`${form.action}numbers.list.json`),
    use(list) {
      const path = findRule(list, asked);
      // Replaced, so that Back does not come here and bounce.
      if (path !== undefined) return location.replace(form.action + path);
      const message = form.querySelector('p') as HTMLElement;
      form.hidden = false;
      form.rule.value = asked;
      message.textContent = message.dataset.unknown?.replace('…', () => asked) ?? '';
    },
  });
}
