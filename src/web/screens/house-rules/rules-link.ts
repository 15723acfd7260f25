// A set of rules as a link. It opens the rules page, which keeps nothing until it is asked to.
import { Refused, refusal } from '../../../core/refusal.ts';
import type { GameId } from '../../../games/index.ts';
import { type NamedRules, readRulesFile } from '../../../games/rules-file.ts';
import { fitSetName } from './keep-sets.ts';

/** The rules come last, since a chat app would take a name's final full stop for the sentence's. */
export function rulesAddress(game: GameId, players: number, { name, rules }: NamedRules): string {
  const query = new URLSearchParams({ players: `${players}`, ...(name && { name }), rules: JSON.stringify(rules) });
  return `#/rules/${game}?${query}`;
}

/** Rules that are only unplayable are read like any others. */
export function readRulesLink(game: GameId, query: URLSearchParams): NamedRules | Refused {
  try {
    const { rules } = readRulesFile(JSON.parse(query.get('rules') ?? '{}'), game);
    return { name: fitSetName(query.get('name') ?? ''), rules };
  } catch (error) {
    return error instanceof Refused ? error : new Refused(refusal('bad-rules', 'The link is cut short'));
  }
}
