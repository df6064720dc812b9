import { anchorsOf, componentNames, offersOf } from '../../core/book/aid.ts';
import type { Game, Page } from '../../core/book/model.ts';
import type { Folder } from '../../core/files/folder.ts';
import { suggest } from '../../core/files/suggest.ts';

export function checkComponents(folder: Folder, game: Game, page: Page): void {
  const { file } = page;

  for (const { name, props, wraps, line } of page.components) {
    const offers = offersOf(game, { name, props });
    const [spec] = offers;
    if (!spec && !new RegExp(`\\b${name}\\b`).test(page.declarations)) {
      folder.report(
        { file, line },
        `There is no component <${name}>.`,
        suggest(name, componentNames(game)),
      );
    }
    if (!spec) continue;
    if (wraps && !spec.wraps)
      folder.report(
        { file, line },
        `<${name}> does not show what stands between its tags.`,
        `End it with />, and put the text after it.`,
      );
    const spare = Object.keys(props).filter(
      (each) => each !== spec.prop?.name && !spec.optional?.includes(each),
    );
    // A misspelt one is reported below, as missing.
    if (spare.length > 0 && (!spec.prop || spec.prop.isOptional || spec.prop.name in props))
      folder.report(
        { file, line },
        `<${name}> has no use for ${spare.join(', ')}, and would not show it.`,
        'Remove it. Words go before or after the component.',
      );
    if (!spec.prop || (spec.prop.isOptional && !(spec.prop.name in props))) continue;
    const value = props[spec.prop.name];
    const choices = spec.prop.choices && offers.flatMap(({ prop }) => prop?.choices ?? []);
    if (value === undefined || choices?.includes(value) === false) {
      const found =
        value === undefined
          ? `needs ${spec.prop.name}="…"`
          : `has the unknown ${spec.prop.name} "${value}"`;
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
}
