import type { Folder } from './files/folder.ts';
import type { ComponentRule, Game, GameWithAids } from './model.ts';

export function readSheet(_folder: Folder, _game: GameWithAids): undefined {
  return undefined;
}

/** The keys that each language has to give. */
export const sheetStrings = (_game: Game): string[] => [];

export const sheetComponents: Record<string, ComponentRule> = {};
