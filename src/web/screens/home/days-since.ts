const DAY_MS = 86_400_000;

const midnightBefore = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
export const daysSince = (time: number): number =>
  Math.max(0, Math.round((midnightBefore(Date.now()) - midnightBefore(time)) / DAY_MS));
