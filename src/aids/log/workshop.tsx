import type { JSX } from 'preact';
import { adoptStyles } from '../../ui/dom.ts';
import type { OwnPage } from '../../ui/own-page.ts';
import css from './log.css?inline';
import { Log } from './Log.tsx';
import './procedures.ts';

adoptStyles(css);

export default function OwnLog({ home, rules, tables, words }: OwnPage): JSX.Element {
  const logged = tables.map((each) => ({
    ...each.table,
    url: `${home}${each.table.id}/`,
    words: each.words,
  }));
  return <Log rules={rules} tables={logged} words={words} />;
}
