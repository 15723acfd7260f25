export type Matrix = number[][];

export const zeros = (size: number): number[] => new Array<number>(size).fill(0);

export const zeroMatrix = (size: number): Matrix => zeros(size).map(() => zeros(size));

export const dot = (one: readonly number[], other: readonly number[]): number =>
  one.reduce((total, value, place) => total + value * other[place], 0);

export const times = (matrix: Matrix, vector: readonly number[]): number[] => matrix.map((row) => dot(row, vector));

/** Adds `scale` times the outer product of `vector` with itself. */
export function addOuter(matrix: Matrix, vector: readonly number[], scale: number): void {
  for (let row = 0; row < vector.length; row++) {
    if (vector[row] === 0) continue;
    for (let column = 0; column < vector.length; column++) matrix[row][column] += scale * vector[row] * vector[column];
  }
}

/** The `x` for which `matrix` times `x` is `vector`. The matrix must be positive definite, so no rows are exchanged. */
export function solve(matrix: Matrix, vector: readonly number[]): number[] {
  const rows = matrix.map((row, place) => [...row, vector[place]]);
  for (const [place, pivot] of rows.entries()) {
    for (const row of rows) {
      if (row === pivot) continue;
      const factor = row[place] / pivot[place];
      for (let column = place; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, place) => row[rows.length] / row[place]);
}
