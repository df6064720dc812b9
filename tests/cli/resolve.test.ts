import { expect, it } from 'vitest';
import { vademecum } from '../support/command.ts';

const combat = (...args: string[]) => vademecum('resolve', 'east-front/combat', ...args);

it('explains a result in the language asked for', async () => {
  const { code, out } = await combat('attack=4+3+6', 'defence=4', '--dice', '6', '--lang', 'pl');
  expect(code).toBe(0);
  expect(out).toMatch(/13 do 4 daje 3:1[^]*\nX2\n {2}Atakujący: Traci 2/);
});

it('gives the chances when there is no die', async () => {
  expect((await combat('attack=13', 'defence=4', '--lang', 'en')).out).toMatch(/X2 +20% +2\/10/);
});

it('prints JSON', async () => {
  const { out } = await vademecum(
    'resolve',
    'alpine-front/bombardment',
    'firepower=7',
    '--dice',
    '4,2',
    '--json',
  );
  expect(JSON.parse(out)).toMatchObject({
    status: 'resolved',
    result: 'D1',
    trace: { dice: [4, 2] },
  });
});

it.each([
  [['attack=0', 'defence=4', '--lang', 'en'], 1, 'attack: It must be more than 0.'],
  [['attack=1', 'defence=1', '--dice', '11', '--lang', 'en'], 1, 'dice: This die shows 1 to 10.'],
  [['attack=1.000', 'defence=4', '--lang', 'en'], 1, 'attack: This is ambiguous.'],
  [['attack=1', 'defense=1'], 2, 'Did you mean "defence"?'],
  [['attack=1', 'defence=1', '--lang', 'xx'], 2, 'There is no language "xx"'],
])('refuses %o', async (args, exit, message) => {
  const { code, out, err } = await combat(...args);
  expect([code, out]).toEqual([exit, '']);
  expect(err).toContain(message);
});

it('says when dice are left over, or given as a total', async () => {
  expect((await combat('attack=13', 'defence=4', '--dice', '6,2')).err).toContain(
    'did not need the dice 2.',
  );
  const { err } = await vademecum(
    'resolve',
    'trials/melee',
    'attack=5',
    'defence=4',
    '--dice',
    '7',
    '--content',
    'tests/fixtures/mechanics',
  );
  expect(err).toContain('Give each face, not the total');
});
