import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { createTranslator } from '../../core/i18n/translator.ts';
import { adoptStyles } from '../../ui/dom.ts';
import grid from '../../ui/grid/grid.css?inline';
import type { OwnPage } from '../../ui/own-page.ts';
import play from '../../ui/play/play.css?inline';
import { reload, waitFor } from '../../ui/waiting.ts';
import { detailsOf } from './Details.tsx';
import dock from './dock.css?inline';
import resolver from './resolver.css?inline';
import { Resolver, type ResolverProps } from './Resolver.tsx';
import { commonInputs } from './room.ts';

async function loadProcedures(): Promise<void> {
  const [{ default: css }] = await Promise.all([
    import('./procedure/procedure.css?inline'),
    import('./procedure/Throws.tsx'),
  ]);
  adoptStyles(css);
}

let procedures: Promise<void> | undefined;
let isStyled = false;

/** A resolver holds to the table that it starts with, so each edit of the chart brings a new one. */
export default function OwnResolver({ tables: [worded], rules, store }: OwnPage): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const [shown, show] = useState<{ props: ResolverProps; key: number }>();
  useEffect(() => {
    if (!worded) return undefined;
    // The script is on every page of the workshop, and these styles would clash with the log's.
    if (!isStyled) adoptStyles(grid + play + dock + resolver);
    isStyled = true;
    const { table, words } = worded;
    const common = commonInputs(createTranslator(words), table, rules, 1);
    const alone = { worded, rules, store, common, companions: [], theirs: [], extras: [] };
    return waitFor({
      place: place.current,
      load: () =>
        Promise.all([
          detailsOf(words, [worded]),
          table.procedure && (procedures ??= loadProcedures()),
        ]),
      use: ([details]) =>
        show(({ key } = { props: alone, key: 0 }) => ({
          props: { ...alone, details },
          key: key + 1,
        })),
      reopen: reload,
    });
  }, [worded]);
  return (
    <div id="resolver" ref={place}>
      {shown && <Resolver key={shown.key} {...shown.props} />}
    </div>
  );
}
