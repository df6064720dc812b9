import type { Content } from '../../../src/core/book/model.ts';
import type { SearchScope } from '../../../src/core/search/engine.ts';
import { grammarOf } from '../../../src/core/search/grammar.ts';
import { answerSituation } from '../../../src/core/situation/answer.ts';
import { hasFigure } from '../../../src/core/situation/files.ts';
import { situationsIn } from '../../../src/core/situation/fit.ts';
import { speechOf } from '../../../src/core/situation/pieces.ts';
import { searchSchema } from '../../../src/load/text/locales.ts';
import { situationsOf } from '../../../src/site/situations/outlines.ts';

/** Answers queries as the search box does, from the file that a build would write. */
export function readerOf(content: Content, lang: string) {
  const file: ReturnType<typeof situationsOf> = JSON.parse(
    JSON.stringify(situationsOf(content, lang)),
  );
  const { search } = content.languages.find(({ code }) => code === lang)!;
  const speech = speechOf(file, grammarOf(search ?? searchSchema.parse({})));
  const ask = (query: string, scope?: SearchScope) =>
    (hasFigure(query) ? situationsIn(speech, file.tables, query, scope) : []).map((situation) => {
      const { game, id } = situation.outline;
      const { tables } = content.games.find((each) => each.id === game)!;
      const found = answerSituation(
        tables.find((each) => each.id === id)!,
        situation,
      );
      return {
        table: `${game}/${id}`,
        result: found.answer.result ?? found.answer.status,
        link: decodeURIComponent(found.query.slice(1)),
        left: found.leftOut.map(({ start, end, why }) => `${query.slice(start, end)}: ${why}`),
        assumed: found.assumed.map((input) => input.id),
      };
    });
  return { ask, speech, file };
}
