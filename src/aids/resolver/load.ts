/** A table's resolver, which each table's own page holds. */
import type { ComponentUse } from '../../core/book/model.ts';
import { parseQuery } from '../../core/query.ts';
import { parseInput } from '../../core/tables/inputs.ts';
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'resolver',
  read: ({ folder, game: { tableIds, tables } }) => ({
    components: {
      Resolver: {
        prop: { name: 'table', choices: tableIds },
        optional: ['start'],
        anchors: () => ['resolver'],
      },
    },
    checkPage({ file, slug, components }) {
      for (const { name, props, line } of components) {
        const inputs = tables.find(({ id }) => name === 'Resolver' && id === props.table)?.inputs;
        for (const [id, text] of Object.entries(parseQuery(props.start))) {
          const input = inputs?.find((each) => each.id === id);
          if (inputs && (!input || 'kind' in parseInput(input, text)))
            folder.report(
              { file, line },
              `The table "${props.table}" cannot start with ${id}=${text}.`,
              'Give its inputs as a link does, as in start="river=true".',
            );
        }
      }
      const isOwn = ({ name, props }: ComponentUse): boolean =>
        name === 'Resolver' && props.table === slug;
      if (tableIds.includes(slug) && !components.some(isOwn))
        folder.report(
          { file },
          "This table's page does not hold its resolver.",
          `Add <Resolver table="${slug}" />.`,
        );
    },
  }),
} satisfies Aid;
