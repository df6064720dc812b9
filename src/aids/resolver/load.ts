/** A table's resolver, which each table's own page holds. */
import type { ComponentUse } from '../../core/book/model.ts';
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'resolver',
  read: ({ folder, game: { tableIds } }) => ({
    components: {
      Resolver: { prop: { name: 'table', choices: tableIds }, anchors: () => ['resolver'] },
    },
    checkPage({ file, slug, components }) {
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
