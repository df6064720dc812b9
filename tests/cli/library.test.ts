import { expect, test } from 'vitest';
import { succeed } from '../support/command.ts';

// `npm test` compiles lib/ first.
test('the library is imported by its name in the checkout', async () => {
  const script = `
    import { chances, resolve } from 'vademecum';
    import { ContentError, loadTable } from 'vademecum/load';
    const table = await loadTable('east-front/combat');
    const inputs = { attack: 13, defence: 4 };
    const refusal = await loadTable('east-front/nothing').catch((error) => error);
    const astray = await loadTable('east-front/combat', 'nowhere').catch((error) => error);
    console.log(JSON.stringify({
      result: resolve(table, inputs, [6]).result,
      chance: chances(table, inputs).find(({ result }) => result === 'X2'),
      refused: refusal instanceof ContentError,
      astray: astray.message,
    }));`;
  expect(
    JSON.parse(await succeed(process.execPath, ['--input-type=module', '-e', script])),
  ).toEqual({
    result: 'X2',
    chance: { result: 'X2', count: 2, outOf: 10 },
    refused: true,
    astray: expect.stringMatching(/^nowhere: error: This is not a content folder/),
  });
});
