/** A table's resolver, which each table's own page holds. */
import { idsOf, type ComponentUse, type GameData } from '../../core/book/model.ts';
import { suggest } from '../../core/files/suggest.ts';
import { parseQuery } from '../../core/query.ts';
import { parseInput } from '../../core/tables/inputs.ts';
import { sentencesIn } from '../../core/tables/sentences/key.ts';
import type { Aid } from '../../load/aid.ts';

/** What is wrong with each value of a resolver's `start`, and its mend. */
function startFaults({ tables, chain }: GameData, { name, props }: ComponentUse): string[][] {
  const table = tables.find(({ id }) => name === 'Resolver' && id === props.table);
  return Object.entries(parseQuery(table && props.start)).flatMap(([id, text]) => {
    const input = table?.inputs.find((each) => each.id === id);
    const isCarried = chain.some((step) => step.table === table?.id && step.carry.includes(id));
    if (!input)
      return [
        [
          `"start" names "${id}", which is no input here.`,
          `${suggest(id, idsOf(table?.inputs ?? []))} Write it as start="river=true&air=1".`,
        ],
      ];
    if (input.keep || input.switch || isCarried)
      return [
        [
          `"start" cannot set "${id}", which belongs to the game or the target.`,
          'Remove it. The player sets it once.',
        ],
      ];
    return 'kind' in parseInput(input, text)
      ? [
          [
            `"start" gives "${id}" the value "${text}", which it does not allow.`,
            'Give one that it does, and join several with &.',
          ],
        ]
      : [];
  });
}

export default {
  id: 'resolver',
  read: ({ folder, game }) => ({
    components: {
      Resolver: {
        prop: { name: 'table', choices: game.tableIds },
        optional: ['start'],
        anchors: () => ['resolver'],
        passages: (id, _, ofTable) =>
          sentencesIn(
            ofTable(id),
            game.tables.find((table) => table.id === id),
          ),
      },
    },
    checkPage({ file, slug, components }) {
      for (const use of components)
        for (const [found = '', mend = ''] of startFaults(game, use))
          folder.report({ file, line: use.line }, found, mend);
      const isOwn = ({ name, props }: ComponentUse): boolean =>
        name === 'Resolver' && props.table === slug;
      if (game.tableIds.includes(slug) && !components.some(isOwn))
        folder.report(
          { file },
          "This table's page does not hold its resolver.",
          `Add <Resolver table="${slug}" />.`,
        );
    },
  }),
} satisfies Aid;
