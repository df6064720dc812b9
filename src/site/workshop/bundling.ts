/** How the workshop's script is kept apart from every other page's, and within its own budget. */
import { Visitor } from 'rolldown/utils';
import type { ESTree, Plugin } from 'vite';

const APART = '?workshop';
/** It has these from the start, so the late imports of them are never made, and need no files of their own. */
const NEVER_FETCHED = /\/(steps\/\w+\.ts|Details\.tsx)$/;

/** All that the entry imports goes into one file, which gzips best. */
export const WORKSHOP_FILE = { name: 'workshop', test: /workshop.main.tsx\?workshop$/ };

/**
 * It gets its own copy of each of our modules, and of Preact. Shared, they would be cut into more
 * files and keep more exports, and every other page would pay for that.
 */
const ownCopies: Plugin = {
  name: 'vademecum:workshop-copies',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  resolveId: {
    filter: { id: /^(\.|preact)/ },
    async handler(source, importer = '', options) {
      if (!importer.endsWith(APART) && !source.endsWith('workshop/main.tsx')) return null;
      if (options.kind === 'dynamic-import' && NEVER_FETCHED.test(source))
        return { id: 'unused', external: true };
      const found = await this.resolve(source, importer.replace(APART, ''), options);
      const id = found?.id
        .replace(/\.(tsx?|m?js)$/, `$&${APART}`)
        .replace('?inline', `${APART}&inline`);
      return found && id ? { ...found, id } : null;
    },
  },
};

const TELLS_AUTHOR = /(complain\w*|report|refuse|notes\.push|ChartError)$/;

function sentencesIn(node: ESTree.Argument): ESTree.Span[] {
  if (node.type === 'ConditionalExpression')
    return [node.consequent, node.alternate].flatMap(sentencesIn);
  const isText =
    node.type === 'TemplateLiteral' || (node.type === 'Literal' && typeof node.value === 'string');
  return isText ? [node] : [];
}

/** The importer and the descriptor tell an author of flags and files, in English. A player is asked in the locales' words. */
const withoutAuthorMessages: Plugin = {
  name: 'vademecum:workshop-messages',
  enforce: 'post',
  transform: {
    filter: { id: /\/core\/(importer|tables\/descriptor)\/.*\?workshop$/ },
    handler(code) {
      const spans: ESTree.Span[] = [];
      function visit({
        callee,
        arguments: given,
      }: ESTree.CallExpression | ESTree.NewExpression): void {
        if (TELLS_AUTHOR.test(code.slice(callee.start, callee.end)))
          spans.push(...given.flatMap(sentencesIn));
      }
      new Visitor({ CallExpression: visit, NewExpression: visit }).visit(this.parse(code));
      const blanked = spans
        .sort((left, right) => right.start - left.start)
        .reduce((text, { start, end }) => `${text.slice(0, start)}""${text.slice(end)}`, code);
      return { code: blanked, map: null };
    },
  },
};

export const workshopSavings: Plugin[] = [ownCopies, withoutAuthorMessages];
