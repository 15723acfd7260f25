/** Roughly how long a game is. The counts are fitted to games between casual bots; a person's seconds are a guess. */
export interface Length {
  readonly rounds: number;
  /** In a round, declined offers aside. */
  readonly moves: number;
  /** In a round, for all the seats together, forced passes aside. */
  readonly turns: number;
  /** For one move, with the offers that go with it. */
  readonly seconds: { readonly person: number; readonly bot: number };
}

export const SUMMARY_SECONDS = 15;

/** With `people` of the players human, and the rest bots. */
export function minutesOf({ rounds, moves, seconds }: Length, players: number, people: number): number {
  const perMove = (people * seconds.person + (players - people) * seconds.bot) / players;
  return (rounds * (moves * perMove + SUMMARY_SECONDS)) / 60;
}
