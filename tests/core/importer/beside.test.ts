// The modifiers and the key that stand round a chart.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readKey } from '../../../src/core/importer/beside/key.ts';
import { readModifiers } from '../../../src/core/importer/beside/modifiers.ts';

/** Each modifier as `cause: kind amount`, with `/n` for each n, the side, and ? if it is unsure. */
const modifiersOf = (text) =>
  readModifiers(text).modifiers.map(({ cause, does = 'bare', by, every, most, side, unsure }) =>
    [`${cause}:`, does, by + (every ? `/${every}` : ''), most && `max ${most}`, side, unsure && '?']
      .filter(Boolean)
      .join(' '),
  );

describe('modifiers', () => {
  test.each([
    ['−1 ford', 'ford: bare -1'],
    ['• Ford: –1', 'Ford: bare -1'],
    ['Ford (-1)', 'Ford: bare -1'],
    ['(-2)\nIf in a fort.', 'If in a fort: bare -2'],
    ['Ford - 1', 'Ford: bare -1 ?'],
    ['-1 DRM at night', 'at night: add -1'],
    ['Subtract 2 from the die roll in fog', 'in fog: add -2'],
    [
      '-1 if the attackers all came\nover one bridge',
      'if the attackers all came over one bridge: bare -1',
    ],
    ['+1 per general', 'general: bare 1/1'],
    ['Generals: +1 each (max +3)', 'Generals: bare 1/1 max 3'],
    ['+1 for every 3 guns', 'guns: bare 1/3'],
    ['Guns +1 per battery', 'Guns per battery: bare 1/1'],
    ['Hill: shift 2 columns to the left', 'Hill: shift -2'],
    ['Shift one column right for armour', 'for armour: shift 1'],
    ['Marsh 1L', 'Marsh: shift -1'],
    ['Engineers: +1 column', 'Engineers: shift 1'],
    ['Attack in column +1', 'Attack in column: bare 1'],
    ['-1 left flank open', 'left flank open: bare -1'],
    ['Double envelopment +2', 'Double envelopment: bare 2'],
    ['Castle ×3 defence', 'Castle: multiply 3 defence'],
    ['Defender doubled in towns', 'in towns: multiply 2 defence'],
    ['Unsupplied x½', 'Unsupplied: multiply 0.5'],
    ['Attack on a castle x2', 'Attack on a castle: multiply 2 attack ?'],
    ['Vado: 1 columna a la izquierda', 'Vado: shift -1'],
    ['+1 al dado por cada general', 'general: add 1/1'],
    ['-1 por la lluvia', 'por la lluvia: bare -1'],
    ['Ciudad: defensa duplicada', 'Ciudad: multiply 2 defence'],
    ['Bosco: due colonne a sinistra', 'Bosco: shift -2'],
    ['+1 al tiro per ogni cannone', 'cannone: add 1/1'],
    ['-1 se guada per attaccare', 'se guada per attaccare: bare -1'],
    ['Palude: attacco dimezzato', 'Palude: multiply 0.5 attack'],
    ['Las: przesunięcie o 1 kolumnę w lewo', 'Las: shift -1'],
    ['+1 do rzutu za każde działo', 'za każde działo: add 1/1'],
    ['Miasto: obrona ×2', 'Miasto: multiply 2 defence'],
  ])('%j', (text, read) => expect(modifiersOf(text)).toEqual([read]));

  test.each([
    'Ford -1, Steep hill -2; Guns +1',
    '-1 Ford, -2 Steep hill · +1 Guns',
    '-1 Ford -2 Steep hill +1 Guns',
    'Modifiers: Ford: -1. Steep hill: -2. Guns: +1.',
    'Cause\tModifier\nFord\t-1\nSteep hill\t-2\nGuns\t+1',
    'Ford\t-1\nSteep hill\t-2\nGuns\t1',
    '-1\tFord\t-2\tSteep hill\n+1\tGuns',
  ])('a list: %j', (text) =>
    expect(modifiersOf(text)).toEqual(['Ford: bare -1', 'Steep hill: bare -2', 'Guns: bare 1']),
  );

  test('a heading or a column says what its figures are', () => {
    expect(modifiersOf('Column shifts\nFord -1\nModificadores al dado:\nNoche -2')).toEqual([
      'Ford: shift -1',
      'Noche: add -2',
    ]);
    expect(modifiersOf('\tDRM\tShift\nFord\t-1\t\nHill\t\t-2')).toEqual([
      'Ford: add -1',
      'Hill: shift -2',
    ]);
    expect(modifiersOf('DRMs\n\tAtt.\tDef.\nHero\t+1\t-1')).toEqual([
      'Hero (Att.): add 1',
      'Hero (Def.): add -1',
    ]);
    expect(modifiersOf('Attacker\n+1 Hero\nDefender\n-1 Hero')).toEqual([
      'Hero (Attacker): bare 1',
      'Hero (Defender): bare -1',
    ]);
    expect(modifiersOf('Fort: defence x2, 1 column left')).toEqual([
      'Fort: multiply 2 defence',
      'Fort: shift -1',
    ]);
  });

  test.each([
    '+1 MP in mud',
    '+1 die for elite units',
    'Walls: +2 to defence',
    'Movement is halved in snow',
    'The net modifier is never above +3',
    'Rolls below -1 count as -1',
    'Hero +1/-1',
    'Ford: -1 column right',
    'Roads: 2 columns',
    'Odds of 1-2 or worse',
    'Double Trouble',
  ])('%j is named, and not read', (line) =>
    expect(readModifiers(line)).toEqual({ modifiers: [], unread: [line] }),
  );

  test('a line with a figure is read or named, and none is made up', () => {
    const word = fc.constantFrom(
      ...'-1 +2 x2 ford Hill per left column , ; : ( ) halved 3 max'.split(' '),
    );
    return fc.assert(
      fc.property(fc.array(word, { maxLength: 8 }), (words) => {
        const line = ['Fog', ...words, '7'].join(' ');
        const { modifiers, unread } = readModifiers(line);
        expect(unread).toEqual(modifiers.length > 0 ? [] : [line]);
        for (const { by } of modifiers) expect([0.5, 1, 2, 3, 7]).toContain(Math.abs(by));
      }),
      { seed: 16, numRuns: 1000 },
    );
  });
});

test('a strength that is somebody’s has the cause before it', () =>
  expect(modifiersOf('Keep: -2; defenders’ strength is DOUBLED')).toEqual([
    'Keep: bare -2',
    'Keep: multiply 2 defence',
  ]));

test.each(['+5 or more\tRouted', '-3 o menos: Huida', '+4 lub więcej\tRozbity'])(
  '%j is a bound, and no modifier',
  (line) => expect(modifiersOf(line)).toEqual([]),
);

describe('a key', () => {
  const RESULTS = ['AE', 'DR', 'D1', 'D2R', 'AE*'];
  const keyOf = (text, results = RESULTS) =>
    Object.fromEntries(readKey(text, results).meanings.map(({ code, text }) => [code, text]));

  test.each([
    'AE = all lost\nDR = fall back, two hexes',
    'Key to results\nAE: all lost\nDR: fall back, two hexes',
    '- **AE** – all lost\n- **DR** – fall back, two hexes',
    'AE\tall lost\tDR\tfall back, two hexes',
    'Wyniki: AE = all lost; DR = fall back, two hexes',
    'Ae: all lost, Dr: fall back, two hexes',
    'AE = all lost · DR = fall\nback, two hexes',
  ])('%j', (text) => {
    expect(keyOf(text)).toEqual({ AE: 'all lost', DR: 'fall back, two hexes' });
    expect(readKey(text, RESULTS).unread).toEqual([]);
  });

  test('a heading in lower case does not go on with the last meaning', () =>
    expect(keyOf('AE = every attacker is lost\n\ndie Roll Modifiers')).toEqual({
      AE: 'every attacker is lost',
    }));

  test('a number, a part of a cell, and two codes with one meaning', () => {
    expect(keyOf('Dn = n steps lost\nR Retreat too\n* = no quarter')).toEqual({
      'D#': '# steps lost',
      R: 'Retreat too',
      '*': 'no quarter',
    });
    expect(keyOf('AE, DR = the end')).toEqual({ AE: 'the end', DR: 'the end' });
  });

  test('what explains no result is named', () =>
    expect(
      readKey('AE = all lost, EX = both lose\nDR results are ignored in towns.', RESULTS),
    ).toMatchObject({
      meanings: [{ code: 'AE', text: 'all lost' }],
      unread: ['EX = both lose', 'DR results are ignored in towns.'],
    }));

  test('with no chart, any code will do', () =>
    expect(readKey('EX = scambio\nNota: arrotonda')).toMatchObject({
      meanings: [{ code: 'EX', text: 'scambio' }],
      unread: ['Nota: arrotonda'],
    }));
});
