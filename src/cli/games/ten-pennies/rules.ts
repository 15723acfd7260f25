import { RANKS } from '../../../core/card.ts';
import type { TenPenniesRules } from '../../../games/ten-pennies/rules.ts';
import { drawsWithBuy } from '../../../games/ten-pennies/rules.ts';
import { nameContract, nameNumber, termsOf, wildRanks } from '../../../games/ten-pennies/terms.ts';
import { grid } from '../../terminal/layout.ts';
import { counted } from '../../terminal/words.ts';

function roundTable(rules: TenPenniesRules): string[] {
  const rows = rules.contracts.map((contract, place) => {
    const terms = termsOf(rules, place + 1);
    return [`${terms.round}`, wildRanks(terms).join(' '), `${terms.wildLimit}`, nameContract(contract)];
  });
  return grid([['Round', 'Wild', 'Most to a set', 'Contract'], ...rows], 'rlrl');
}

function pointValues({ points }: TenPenniesRules): string {
  const values = [...new Set(Object.values(points))].sort((a, b) => a - b);
  const ranksWorth = (value: number): string => RANKS.filter((rank) => points[rank] === value).join(' ');
  return values.map((value) => `${value} for ${ranksWorth(value).replace('T', '10')}`).join('; ');
}

function describeOffer(rules: TenPenniesRules): string {
  const { buys, buyOwnDiscard, buyAfterContract, freeDiscard } = rules;
  const [own, other] = [true, false].map((onOwnTurn) => nameNumber(drawsWithBuy(rules, onOwnTurn)));
  return [
    `The top discard is offered to the player on turn, then leftwards${buyOwnDiscard ? ', its discarder included' : ', but not to its discarder'}.`,
    `A buyer pays a penny, takes it and draws ${other} more${own === other ? '' : `, or ${own} more on their own turn`}.`,
    buys === null ? 'Buys are unlimited.' : `You have ${counted(buys, 'buy')} for the whole game.`,
    ...(buyAfterContract ? [] : ['Nobody buys once their contract is laid.']),
    ...(freeDiscard ? ['The player on turn may instead take it alone, for nothing.'] : []),
  ].join(' ');
}

export function describeRules(rules: TenPenniesRules): (string | string[])[] {
  const { duplicates, limitLayoffs, restocks, decks, contracts, cardsDealt, turnDraws, freeDiscard, swapWilds } = rules;
  return [
    `Get rid of your cards in sets. The lowest total after ${counted(contracts.length, 'round')} wins the pot. Each player is dealt ${cardsDealt} cards from ${counted(decks, 'deck')}.`,
    `1. ${describeOffer(rules)}`,
    `2. The player on turn draws ${turnDraws === 1 ? 'one card' : 'two cards'}, unless they bought${freeDiscard ? ' or took the discard' : ''}.`,
    `3. They may meld. A round's first meld must hold its whole contract; after that they may meld more sets, and lay off cards on anyone's sets${swapWilds ? ', or swap a natural for a wild in any set' : ''}.`,
    '4. They discard one card. Whoever empties their hand has gone out, and the round ends.',
    `A set is three or more cards of one rank, at least two of them not wild. ${duplicates ? 'Identical cards may share a set' : 'It cannot hold the same card twice, wilds aside'}. The wild limit binds melds ${limitLayoffs ? 'and lay-offs' : 'only'}.`,
    roundTable(rules),
    `Each card left in your hand costs a penny, and points: ${pointValues(rules)}.`,
    `An empty stock is made again from the discards, at most ${counted(restocks, 'time')} a round. After that the round ends with nobody out.`,
    'The usual buy limit, wild limits, card points and reshuffles are our rulings: the published rules are silent or unreadable there.',
  ];
}
