/** The kinds of ground that we can draw. Each has a sign as well as a tint, so it shows in black and white. */

const TREE = 'm-4-1a4 4 0 1 1 8 0a4 4 0 1 1-8 0m4 4v3';
const HOUSE = 'm-4 4v-5l4-4 4 4v5z';

/** A tint of board.css, and a sign about 12 units wide. */
export const TERRAIN: Record<string, [tint: string, sign: string]> = {
  forest: ['green', TREE],
  woods: ['green', TREE],
  town: ['grey', HOUSE],
  village: ['grey', HOUSE],
  city: ['grey', 'm-6 5v-7h4v-4h5v6h3v5zm4 0v-7m5 2v5'],
  fort: ['grey', 'm-5 4v-8h2.5v2h5v-2h2.5v8z'],
  hill: ['brown', 'm-7 3q7-11 14 0'],
  rough: ['sand', 'm-6 2l3-4 3 4m1 1 2.5-3 2.5 3'],
  mountain: ['brown', 'm-7 4l6-10 3 5 2-2 4 7'],
  swamp: ['teal', 'm-6 3h12m-6-2v-5m-2 5-2-4m6 4 2-4'],
  desert: ['sand', 'm-4 1h1m3-4h1m2 5h1'],
  water: ['blue', 'm-6 0q2-3 4 0t4 0 4 0'],
};

/** The strokes of board.css that each is drawn with. */
export const EDGES: Record<string, string[]> = {
  river: ['river'],
  stream: ['stream'],
  ridge: ['ridge'],
  wall: ['wall'],
};

export const ROUTES: Record<string, string[]> = {
  road: ['road'],
  track: ['track'],
  railway: ['railway', 'sleepers'],
  river: ['river'],
  stream: ['stream'],
};
