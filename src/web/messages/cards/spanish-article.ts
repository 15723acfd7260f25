/** A card's Spanish name with its article, which follows the rank: "el 7 de picas", "la reina de picas". */
export const el = (card: string): string => `${/^(jota|reina|sota)/.test(card) ? 'la' : 'el'} ${card}`;

export const El = (card: string): string => el(card).replace(/^./, (letter) => letter.toUpperCase());
