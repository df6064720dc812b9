/** What MDN's data says of the browsers in package.json. */
import data from '@mdn/browser-compat-data' with { type: 'json' };
import type { BrowserName, Identifier } from '@mdn/browser-compat-data';
import { TARGETS } from '../../src/site/browsers.ts';

export const { api: WEB_APIS } = data;
export const BUILT_INS: Identifier = data.javascript.builtins!;

const OLDEST = TARGETS.map((target) => {
  const [, name, version = ''] = /^(\D+)(.+)$/.exec(target)!;
  return { browser: (name === 'ios' ? 'safari_ios' : name) as BrowserName, version };
});

/** Whatever every browser had by the end of this year, ours have. */
export const BASELINE_YEAR: number =
  Math.min(
    ...OLDEST.map(({ browser, version }) =>
      parseInt(data.browsers[browser].releases[version]!.release_date!),
    ),
  ) - 1;

const { compare } = new Intl.Collator('en', { numeric: true });

/** Those of our browsers that lack a feature. One that has it in part counts as having it. */
export function lacking(feature: Identifier | undefined): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return OLDEST.filter(
    ({ browser, version }) =>
      ![support[browser] ?? []].flat().some((range) => {
        const { version_added: from, version_removed: until } = range;
        if (!from || range.flags || range.prefix || range.alternative_name) return false;
        return (
          compare(from.replace('≤', ''), version) <= 0 && !(until && compare(until, version) <= 0)
        );
      }),
  ).map(({ browser, version }) => `${browser} ${version}`);
}
