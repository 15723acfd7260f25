export function countBits(mask: number): number {
  let count = 0;
  for (let left = mask; left !== 0; left &= left - 1) count++;
  return count;
}

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
