import { loadTable } from './content.ts';

export const TABLES = {
  fire: await loadTable('direct-fire/fire'),
  combat: await loadTable('east-front/combat'),
  blitzkrieg: await loadTable('east-front/blitzkrieg'),
  assault: await loadTable('alpine-front/assault'),
  bombardment: await loadTable('alpine-front/bombardment'),
};

/** The input that moves each table's column. */
export const STRENGTHS = [
  ['combat', 'attack'],
  ['blitzkrieg', 'attack'],
  ['assault', 'attack'],
  ['bombardment', 'firepower'],
];

/** Blitzkrieg is allowed. */
export const BLITZ = { armourOnly: true, date: '1942-06' };
