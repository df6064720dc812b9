/** Combats of the invented game in tests/fixtures/mechanics, worked on paper from its grids. */
export const COMBATS = [
  { table: 'melee', query: 'attack=5&defence=4', faces: [6, 6], result: 'D2L' },
  { table: 'siege', query: 'attack=3&defence=1', faces: [100], result: 'D3' },
  { table: 'volley', query: 'muskets=4&firstVolley=true', faces: [2, 3], result: 'D1' },
  { table: 'patrol', query: 'ground=woods&scouts=2', faces: [9], result: 'A2' },
  { table: 'gunnery', query: 'gun=heavy&range=4&smoke=true', faces: [4, 4], result: 'miss' },
  { table: 'shelling', query: 'morale=12', faces: [3, 6, 6], result: 'rout' },
  { table: 'rally', query: 'general=true', faces: [6, 6, 6], result: 'steady' },
];
