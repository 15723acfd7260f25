export interface SeatPlace {
  /** On a wide table, in hundredths of its width and height. */
  readonly x: number;
  readonly y: number;
  /** On a narrow one, where all sit along the far edge: from -1 at the left to 1 at the right. */
  readonly along: number;
}

/** Where the other players sit, going left from the player at the bottom, which is clockwise. */
export function seatPlaces(count: number): SeatPlace[] {
  const eachSide = count >= 6 ? 2 : count >= 3 ? 1 : 0;
  const across = count - 2 * eachSide;
  const side = eachSide === 2 ? [68, 32] : [48];
  return Array.from({ length: count }, (_, place) => {
    const along = ((place + 0.5) / count) * 2 - 1;
    if (place < eachSide) return { x: 0, y: side[place], along };
    if (place >= count - eachSide) return { x: 100, y: side[count - 1 - place], along };
    return { x: 50 + (place - eachSide - (across - 1) / 2) * (across > 2 ? 29 : 38), y: 0, along };
  });
}
