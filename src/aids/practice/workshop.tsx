import type { JSX } from 'preact';
import { createTranslator } from '../../core/i18n/translator.ts';
import { adoptStyles } from '../../ui/dom.ts';
import grid from '../../ui/grid/grid.css?inline';
import key from '../../ui/grid/key.css?inline';
import type { OwnPage } from '../../ui/own-page.ts';
import { listedOf } from './lists.ts';
import css from './practice.css?inline';
import { Practice } from './Practice.tsx';

adoptStyles(grid + key + css);

export default function OwnPractice({ home, tables, notes, words }: OwnPage): JSX.Element {
  const listed = tables.map((each) =>
    listedOf(createTranslator(each.words), each.table, { notes }),
  );
  return <Practice home={home} tables={listed} words={words} given={tables} />;
}
