import { currentContent, languagePaths } from '../../ui/context.ts';

/** A folder that has a game of that name keeps its address. */
export const hasWorkshop = (): boolean =>
  currentContent().games.every(({ id }) => id !== 'workshop');

export const workshopPaths = (): { params: { lang: string } }[] =>
  hasWorkshop() ? languagePaths() : [];
