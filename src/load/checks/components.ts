import { chartComponents } from '../charts.ts';
import { exampleComponents } from '../examples.ts';
import type { Folder } from '../files/folder.ts';
import { suggest } from '../files/suggest.ts';
import type { ComponentRule, Game } from '../model.ts';
import { standing } from '../schema.ts';
import { sequenceComponents } from '../sequence.ts';
import { sheetComponents } from '../sheet.ts';
import type { Page } from '../page/page.ts';

const ofTable: ComponentRule = { prop: { name: 'table', choices: (game) => game.tableIds } };

const COMPONENTS: Record<string, ComponentRule> = {
  Resolver: { ...ofTable, anchors: () => ['resolver'] },
  Table: ofTable,
  Legend: ofTable,
  Modifiers: ofTable,
  Note: { prop: { name: 'id', choices: ({ notes }) => notes.map(({ id }) => id) } },
  Notes: {
    prop: { name: 'standing', choices: () => standing.options },
    anchors: ({ notes }, kind) =>
      notes.filter((note) => note.standing === kind).map(({ id }) => id),
  },
  ...chartComponents,
  ...sequenceComponents,
  ...exampleComponents,
  ...sheetComponents,
};

export function anchorsOf(game: Game, { headings, components }: Page): string[] {
  const generated = components.flatMap(({ name, props }) => {
    const { prop, anchors } = COMPONENTS[name] ?? {};
    return anchors?.(game, props[prop?.name ?? ''] ?? '') ?? [];
  });
  return [...headings.map(({ id }) => id), ...generated];
}

export function checkComponents(folder: Folder, game: Game, page: Page): void {
  const { file } = page;
  for (const { name, props, wraps, line } of page.components) {
    const rule = COMPONENTS[name];
    if (!rule && !new RegExp(`\\b${name}\\b`).test(page.declarations)) {
      folder.report(
        { file, line },
        `There is no component <${name}>.`,
        suggest(name, Object.keys(COMPONENTS)),
      );
    }
    if (!rule) continue;
    if (wraps && !rule.wraps)
      folder.report(
        { file, line },
        `<${name}> does not show what stands between its tags.`,
        `End it with />, and put the text after it.`,
      );
    const spare = Object.keys(props).filter((each) => each !== rule.prop?.name);
    // A misspelt one is reported below, as missing.
    if (spare.length > 0 && (!rule.prop || rule.prop.name in props))
      folder.report(
        { file, line },
        `<${name}> has no use for ${spare.join(', ')}, and would not show it.`,
        'Remove it. Words go before or after the component.',
      );
    if (!rule.prop) continue;
    const value = props[rule.prop.name];
    const choices = rule.prop.choices?.(game);
    if (value === undefined || choices?.includes(value) === false) {
      const found =
        value === undefined
          ? `needs ${rule.prop.name}="…"`
          : `has the unknown ${rule.prop.name} "${value}"`;
      folder.report(
        { file, line },
        `<${name}> ${found}.`,
        choices ? suggest(value ?? '', choices) : 'Add it.',
      );
    }
  }
  const anchors = anchorsOf(game, page);
  for (const id of new Set(anchors.filter((each, at) => anchors.indexOf(each) < at))) {
    const line = page.headings.findLast((heading) => heading.id === id)?.line;
    folder.report(
      { file, line },
      `The anchor #${id} is on this page twice.`,
      'Rename a heading, or remove the second component.',
    );
  }
  const holdsResolver = page.components.some(
    ({ name, props }) => name === 'Resolver' && props.table === page.slug,
  );
  if (game.tableIds.includes(page.slug) && !holdsResolver) {
    folder.report(
      { file },
      "This table's page does not hold its resolver.",
      `Add <Resolver table="${page.slug}" />.`,
    );
  }
}
