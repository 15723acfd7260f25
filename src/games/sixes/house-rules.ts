import { type HouseRules, type Preset, readHouseRules, requirePlayers } from '../../core/house-rules.ts';

export interface SixesRules {
  readonly chips: number;
  readonly deck: 40 | 48 | 52;
  readonly opener: '5' | '6' | '7';
  readonly payForCardsLeft: boolean;
  readonly endAtOnce: boolean;
}

export const TITLE = 'Sixes';
export const PLAYERS = { min: 3, max: 8, usual: 5 };

export const houseRules: HouseRules<SixesRules> = {
  chips: { kind: 'count', min: 1, max: 100, about: 'Chips each' },
  deck: { kind: 'choice', options: [40, 48, 52], about: 'Cards in the deck: 48 adds the 8s and 9s, 52 the 10s too' },
  opener: { kind: 'choice', options: ['5', '6', '7'], about: 'The rank that opens a column; its diamond leads' },
  payForCardsLeft: { kind: 'flag', about: 'Losers also pay a chip for each card left' },
  endAtOnce: { kind: 'flag', about: "The game ends the moment a pass takes someone's last chip" },
};

export const presets: readonly Preset<SixesRules>[] = [
  { id: 'cinquillo', title: 'Cinquillo', rules: { opener: '5' } },
  { id: 'sevens', title: 'Sevens', rules: { deck: 52, opener: '7', payForCardsLeft: true, chips: 30 } },
];

const DEFAULTS: SixesRules = { chips: 10, deck: 40, opener: '6', payForCardsLeft: false, endAtOnce: false };

export function resolveRules(players: number, given: unknown): SixesRules {
  requirePlayers(TITLE, PLAYERS, players);
  return { ...DEFAULTS, ...readHouseRules(houseRules, given) };
}
