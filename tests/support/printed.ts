/** The cells as the source sheets print them, kept apart from the content that they check. */
const grid = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));

/** Rolls −1 to 11, by 1:5 to 7:1. */
export const COMBAT = grid(`
  AE* AE* AE* AE* A3 A2 DR BR  D1  D1  D2
  AE* AE* AE* AE* A2 A1 DR D1  X2  D1  D2
  AE* AE* AE* AE* A2 A1 BR D1  X2  D2  D2
  AE* AE* AE* A2  A1 AR BR X2  D2  D2  D3
  AE* AE  AE  A2  A1 DR D1 X2  D2  D3  D3
  AE  AE  A2  A1  AR BR D1 D2  D3  D3  DE
  AE  A3  A2  A1  AR BR X2 D2  D3  DE  DE
  AE  A3  A2  A1  DR D1 X2 D3  DE  DE  DE*
  A3  A3  A1  AR  BR X2 D2 DE  DE  DE* DE*
  A3  A2  A1  AR  BR X2 D3 DE  DE* DE* DE*
  A3  A2  AR  BR  D1 D2 DE DE* DE* DE* DE*
  A2  A1  BR  BR  X2 D2 DE DE* DE* DE* DE*
  A2  A1  BR  BR  X2 D3 DE DE* DE* DE* DE*`);

/** Rolls 1–3, 4–6, 7–9 and 10, by 3:1 to 7:1. */
export const BLITZKRIEG = grid(`
  BR   X2   D1   D2   D1+1
  X2   D1   D2   D1+2 D2+2
  D1+1 D2+1 D2+2 D2+2 DE+2
  D2+2 DE+2 DE+3 DE+3 DE+3`);

/** Two lines for each roll, the attacker's and then the defender's, by 1:2 to 5:1. */
export const ASSAULT = grid(`
  1D2R 1D2R 1D2R D2R  1D1R 1D1R D1R  D1   1D1  1D1  1D1  D1
  -    -    D1   D1   D1   D1   D1   D1R  D1R  1D1R D2R  1D1R
  1D2R 1D2R D2R  1D1R D1R  D1R  1D1  1D1  D1   D1   D1   -
  -    D1   D1   D1   D1   D1   D1R  D1R  1D1R D2R  1D2R 1D2R
  1D2R D2R  1D1R D1R  1D1R 1D1  1D1  D1   D1   D1   -    -
  D1   D1   D1   D1   1D1  1D1R 1D1R 1D1R D2R  1D2R 1D2R 1D2R
  D2R  1D1R 1D1R 1D1R 1D1  1D1  1D1  D1   D1   -    -    -
  D1   D1   1D1  1D1  1D1R 1D1R 1D1R D2R  1D2R 1D2R 1D2R 1D2R
  1D1R D1R  D1R  1D1  D1   D1   D1   D1   -    -    -    -
  D1   D1   D1   1D1R D1R  D1R  D2R  1D2R 1D2R 1D2R 1D2R 1D3R
  D1R  D1R  D1   D1   D1   D1   D1   -    -    -    -    -
  D1   D1   D1R  D1R  D1R  D2R  1D2R 1D2R 1D2R 1D3R 1D3R 2D3R`);

/** Rolls 1 to 6, by firepower 0 to 36+. */
export const BOMBARDMENT = grid(`
  * * D1 D2 1D1 1D1T 1D2T D3   2D1T 2D2T 2D2T 2D2
  - * *  D1 D2  1D1  1D1T 1D2T D3   2D1T 2D2T 2D2
  - - *  *  D1  D2   1D1  1D1T 1D2T D3   2D1T 2D2
  - - -  *  *   D1   D2   1D1  1D1T 1D2T D3   2D1
  - - -  -  *   *    D1   D2   1D1  1D1T 1D2T D3
  - - -  -  -   -    *    D1   D2   1D1  1D1T 1D2`);
