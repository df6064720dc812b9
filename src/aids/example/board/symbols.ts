/** How a counter looks. The usual symbols are milsymbol's, drawn at build time. */

const wheels = (count: number, from: number, gap: number): string =>
  Array.from(
    { length: count },
    (_, at) => `M${from + at * gap} 4.6a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0`,
  ).join('');

/** A land unit's entity and modifiers in APP-6(D), or a silhouette that faces right, about 38 by 16. */
export const SYMBOLS: Record<string, string> = {
  infantry: '121100',
  motorised: '121104',
  mechanised: '121102',
  mountain: '1211000027',
  airborne: '1211000001',
  marines: '12110046',
  bicycle: '1211000004',
  'heavy-weapons': '1211000015',
  cavalry: '121300',
  armour: '120500',
  'armoured-cavalry': '120501',
  artillery: '130300',
  'self-propelled': '130301',
  mortar: '130800',
  rocket: '130700',
  'anti-tank': '120400',
  'anti-aircraft': '130100',
  engineer: '140700',
  helicopter: '120600',
  supply: '163400',
  transport: '163600',
  headquarters: '110000',
  'heavy-tank': `M-18-2h6v-5h2v-1.6h4V-7h8l1 1.2h3v.5h11V-6h3v2.6h-3V-4H6v.6H3V-2h7v1.4h3l1 3L10 7.5h-24l-4-5z${wheels(6, -14.5, 4.2)}`,
  tank: `M-18 2l5-4h7l2-5h2v-1h3v1h4l3 2h13v1.4H6L5-2h2l7 4-4 5.5h-24z${wheels(5, -14, 4.9)}`,
  'assault-tank': `M-17 0l2-1h7v-8l2-1.5H4L6-9v1.5h3v.8h6v2.4H9v.8H6V-1h5l4 2v2l-4 4.5h-24l-4-4z${wheels(6, -13.5, 4.2)}`,
  gun: 'M-18 7.5v-2.5l2 .8L-4 0v-1.5h-3v-3h5L-4-8h2l3 3.5h14v-.7h3v2.8h-3V-3H2l1.5 3A4.4 4.4 0 1 1-3.8 2.2zM-1.4 3.2a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0',
  aircraft: 'M0-11l1.6 2.5v3L16-3.5v3.2L1.6 0 1 6l5 1v2H-6V7l5-1-.6-6L-16-.3v-3.2l14.4-2v-3z',
  ship: 'M-19 1h6v-2.5h5V-5h3v-4h2v4h3v-2h3v5.5h5V1h11l-4 6h-31z',
  leader: 'M-9 8v-18h1.6v1H10L5.5-4 10 1H-7.4v7z',
  fort: 'M-13 8V-8h5v3h3v-3h3.5v3h3v-3H5v3h3v-3h5V8H3V3a3 3 0 0 0-6 0v5z',
  trench: 'M-18 5V2h6v-9H-2v9h4v-9h10v9h6v3H9v-9H5v9H-5v-9h-4v9z',
};

/** Each echelon's code in APP-6(D). */
export const SIZES: Record<string, number> = {
  team: 11,
  squad: 12,
  section: 13,
  platoon: 14,
  company: 15,
  battalion: 16,
  regiment: 17,
  brigade: 18,
  division: 21,
  corps: 22,
  army: 23,
  'army-group': 24,
};

/** Sides take them in this order. */
export const COLOURS: Record<string, string> = {
  grey: '#aeb8bd',
  tan: '#dcae62',
  green: '#9dbb78',
  blue: '#2f5f9e',
  red: '#a8382c',
  yellow: '#f0d75a',
  brown: '#7a5632',
  black: '#2a2a2a',
  white: '#f7f3e6',
};

/** Dark or light, whichever shows on the colour. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    parseInt(colour.slice(at, at + 2), 16),
  );
  return 0.2 * red + 0.7 * green + 0.1 * blue > 125 ? '#1d1b16' : '#fff';
}

export const isSilhouette = (symbol = ''): boolean => !!SYMBOLS[symbol]?.startsWith('M');

/** SVG markup round the origin, in the counter's ink. */
export async function drawSymbol(
  symbol: string,
  { size = '', facesLeft }: { size?: string; facesLeft?: boolean },
): Promise<string> {
  const code = SYMBOLS[symbol] ?? '';
  if (isSilhouette(symbol))
    return `<path fill-rule="evenodd" ${facesLeft ? 'transform="scale(-1 1)" ' : ''}d="${code}"/>`;
  const { default: library } = await import('milsymbol');
  const svg = new library.Symbol(`10031000${SIZES[size] ?? '00'}${code.padEnd(10, '0')}`, {
    fill: false,
    monoColor: 'currentColor',
    strokeWidth: 8,
    ...(symbol === 'headquarters' && { specialHeadquarters: 'HQ' }),
  }).asSVG();
  // It draws round 100, 100, with lines that are too fine for a counter.
  const place = size ? 'translate(0 1.5) scale(.14)' : 'translate(0 -1) scale(.17)';
  return `<g transform="${place} translate(-100 -100)">${svg.replace(/<\/?svg[^>]*>/g, '').replaceAll('stroke-width="3"', 'stroke-width="7"')}</g>`;
}
