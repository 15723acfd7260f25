// How the facts that tell two moves apart are put into words. The English sentences also give each fact its type.

/** All that a fact may mention. Cards are in notation in a fact, and by name once they reach a sentence. */
interface Details {
  /** The better move's card, or the one on offer. */
  readonly card: string;
  /** The other move's card. */
  readonly other: string;
  /** A card that neither move plays. */
  readonly third: string;
  /** Cards of the suit of `card`. A sentence is given only their ranks. */
  readonly cards: readonly string[];
  readonly count: number;
  /** What `count` is compared with. */
  readonly otherCount: number;
  readonly chips: number;
  /** How many cards another player holds. */
  readonly held: number;
  readonly points: number;
  readonly otherPoints: number;
  readonly rounds: number;
}

export type About<Key extends keyof Details = never> = Pick<Details, Key>;
export type AboutBoth<Key extends keyof Details = never> = About<'card' | 'other' | Key>;

export type FactIn<Sentences> = {
  [Code in keyof Sentences]: Sentences[Code] extends (about: infer Mentioned) => string
    ? { readonly code: Code; readonly details: Mentioned }
    : never;
}[keyof Sentences];

export const fact = <Code extends string, Mentioned>(
  code: Code,
  details: Mentioned,
): { code: Code; details: Mentioned } => ({ code, details });

export const only = (count: number): string => (count === 0 ? 'none' : `only ${count}`);

/** For when no fact is found. */
export const COMMON_SENTENCES = {
  alike: (_: About) => 'No simple count tells these two moves apart. The choice is the judgement of the strongest bot.',
  'no-simple-reason': (_: About) => 'No simple fact favours this move. It is the judgement of the strongest bot.',
};

export type CommonFact = FactIn<typeof COMMON_SENTENCES>;

export const ALIKE = fact('alike', {});
export const NO_SIMPLE_REASON = fact('no-simple-reason', {});

export interface Names {
  card(card: string): string;
  rank(card: string): string;
}

export function inWords<Code extends string>(
  sentences: Record<Code, (about: Details) => string>,
  { code, details }: { readonly code: Code; readonly details: Partial<Details> },
  names: Names,
): string {
  const { card, other, third, cards } = details;
  return sentences[code]({
    ...details,
    card: card && names.card(card),
    other: other && names.card(other),
    third: third && names.card(third),
    cards: cards?.map((each) => names.rank(each)),
  } as Details);
}
