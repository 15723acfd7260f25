import { type HouseRules, type Preset, readHouseRules, requirePlayers } from '../../core/house-rules.ts';

export interface SixesRules {
  readonly chips: number;
  readonly deck: 40 | 48 | 52;
  readonly opener: '5' | '6' | '7';
  readonly payForCardsLeft: boolean;
  readonly endAtOnce: boolean;
  readonly ante: number;
  readonly mayPass: boolean;
  readonly leadSuit: 'C' | 'D' | 'H' | 'S';
  readonly maxRounds: number | null;
}

export const TITLE = 'Sixes';
export const PLAYERS = { min: 3, max: 8, usual: 5 };

export const houseRules: HouseRules<SixesRules> = {
  chips: { group: 'chips', kind: 'count', min: 1, max: 100 },
  deck: { group: 'deal', kind: 'choice', options: [40, 48, 52] },
  opener: { group: 'play', kind: 'choice', options: ['5', '6', '7'] },
  payForCardsLeft: { group: 'chips', kind: 'flag' },
  endAtOnce: { group: 'ending', kind: 'flag' },
  ante: { group: 'chips', kind: 'count', min: 0, max: 5 },
  mayPass: { group: 'play', kind: 'flag' },
  leadSuit: { group: 'play', kind: 'choice', options: ['C', 'D', 'H', 'S'] },
  maxRounds: { group: 'ending', kind: 'count', min: 1, max: 99, orNull: 'no limit' },
};

export const ruleHelp: Record<keyof SixesRules, string> = {
  chips: 'Chips each',
  deck: 'Cards in the deck: 48 adds the 8s and 9s, 52 the 10s too',
  opener: 'The rank that opens a column',
  payForCardsLeft: 'Losers also pay a chip for each card left',
  endAtOnce: "The game ends the moment a pass takes someone's last chip",
  ante: 'Chips that everyone pays to the pot as the cards are dealt',
  mayPass: 'A player who has a chip may pay it and pass although able to play',
  leadSuit: 'The suit whose opener leads and deals next',
  maxRounds: 'The game also ends after this many rounds',
};

const SEVENS = { deck: 52, opener: '7', payForCardsLeft: true, chips: 30 } as const;

export const presets: readonly Preset<SixesRules>[] = [
  { id: 'cinquillo', title: 'Cinquillo', rules: { opener: '5' } },
  { id: 'sevens', title: 'Sevens', rules: SEVENS },
  { id: 'fan-tan', title: 'Fan Tan', rules: { ...SEVENS, ante: 1 } },
];

const DEFAULTS: SixesRules = {
  chips: 10,
  deck: 40,
  opener: '6',
  payForCardsLeft: false,
  endAtOnce: false,
  ante: 0,
  mayPass: false,
  leadSuit: 'D',
  maxRounds: null,
};

export function resolveRules(players: number, given: unknown): SixesRules {
  requirePlayers(TITLE, PLAYERS, players);
  return { ...DEFAULTS, ...readHouseRules(houseRules, given) };
}
