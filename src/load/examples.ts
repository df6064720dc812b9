import type { Folder } from './files/folder.ts';
import type { ComponentRule, Game, GameWithAids } from './model.ts';

export function readExamples(_folder: Folder, _game: GameWithAids): undefined {
  return undefined;
}

/** The keys that each language has to give. */
export const exampleStrings = (_game: Game): string[] => [];

export const exampleComponents: Record<string, ComponentRule> = {};
