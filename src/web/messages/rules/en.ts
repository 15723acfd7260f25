import { pluralIn } from '../../data/languages.ts';

const plural = pluralIn('en');

export default {
  title: (game: string) => `How to play ${game}`,
  game: 'Game',
  players: 'Players',
  adjust: 'Show the rules for your table',
  print: 'Print',
  keepOrPrint: 'Keep or print these rules',
  playThese: 'Play by these rules',
  kept: 'These rules are kept in this browser.',
  notKept: 'Keep them, and they are offered wherever you start a game.',
  learnByPlaying: 'Learn by playing a round',
  ours: 'Our ruling',
  house: 'House rule',
  aboutRulings: 'Where the published rules are silent or unreadable, we decided. Those points are marked “Our ruling”.',
  unreadable: 'The house rules in this link cannot be used, so the standard rules are shown.',
  atThisTable: 'Different at this table',
  aim: 'The aim',
  setUp: 'Setting up',
  turn: 'A turn',
  allowed: 'Allowed',
  notAllowed: 'Not allowed',
  sixes: {
    aim: 'Build the four suits into columns, a card at a time, and be the first with an empty hand. Whoever cannot play pays the pot.',
    deck: (cards: number) => `Use ${cards} cards: these, in each of the four suits, lowest first.`,
    gap: (below: string) => `The jack comes directly above the ${below}.`,
    spanish:
      'A Spanish deck is the same game: coins are diamonds, cups hearts, swords spades and clubs clubs; sota is J, caballo Q and rey K.',
    evenDeal: (players: number, each: number) =>
      `Deal all the cards, one at a time to the left: ${each} each for ${players} players.`,
    unevenDeal: (players: number, each: number, more: number) =>
      `Deal all the cards, one at a time to the left. With ${players} players that is ${each} each, and one more for ${plural(more, { one: 'the first player', other: 'the first # players' })} dealt.`,
    anyCount: 'The game is written for five. Three to eight may play, and the first seat deals the first round.',
    lead: (card: string) => `Whoever holds the ${card} begins, and must play it. Play goes to the left.`,
    play: (opener: string) =>
      `On your turn, play one card: any ${opener}, which opens its suit’s column, or the next card above or below a column of its suit.`,
    picture: 'The cards with a dashed edge are the ones that could be played next.',
    next: (card: string) => `Could be played: ${card}`,
    passing: 'Passing',
    pass: 'If you cannot play, pay one chip to the pot and pass.',
    roundEnd: 'The end of a round',
    out: 'The first player out of cards wins the round and takes the pot.',
    nextDealer: (card: string) => `Whoever played the ${card} deals the next round.`,
    gameEnd: 'The end of the game',
    end: 'Rounds go on until a player has no chips. Then the most chips wins.',
    checked:
      'This is checked at the end of a round, after the pot is paid. Until then, a player with no chips passes for nothing.',
    atOnce:
      'The game ends the moment a pass takes a player’s last chip. That round does not count, and nobody wins its pot.',
    ties: 'Ties share the win.',
    endAfter: (rounds: number) =>
      `Rounds go on until a player has no chips, or ${plural(rounds, { one: 'one round has', other: '# rounds have' })} been played. Then the most chips wins.`,
    shortOfAnte:
      'Whoever has fewer pays what they have. A player left with none plays the round, and passes for nothing.',
    mayPassIf: 'You need a chip to do so, and the round’s first card must still be played.',
    tip: 'A tip: play toward your own far cards, and hold back the cards that only help the others.',
  },
  pennies: {
    aim: (rounds: number) =>
      `Collect cards of one rank, lay them down and empty your hand. Cards left in hand count against you, and after ${plural(rounds, { one: 'one round', other: '# rounds' })} the lowest total takes the pot.`,
    pack: (players: number, decks: number, cards: number) =>
      `For ${players} players, take ${plural(decks, { one: 'one deck', other: '# decks' })} with two jokers a deck: ${cards} cards in all.`,
    cut: 'Everyone cuts a card. The highest deals first and keeps score: 2 is low and the joker high.',
    cutTies: 'The ace is above the king and suits do not count. Those tied for highest cut again.',
    deal: (cards: number) =>
      `Deal ${cards} cards each. The next card starts the discard pile, and the rest is the stock.`,
    first: 'The player at the dealer’s left goes first. After each round the deal passes left.',
    sets: 'Sets',
    set: 'A set is three or more cards of one rank. There are no runs. A wild card stands in for any card; the others are naturals.',
    inFirstRound: 'In round 1:',
    examples: {
      plain: 'Three of a rank',
      wild: 'A pair and a joker',
      twins: 'The same card twice',
      run: 'A run',
      wilds: 'Two wilds',
    },
    naturals: 'A set has at least two naturals, and a wild is never a natural. Two sets may be of the same rank.',
    rounds: 'The rounds',
    contracts: 'Each round has a contract: the sets that you must lay down before anything else.',
    round: 'Round',
    contract: 'Contract',
    wild: 'Wild',
    mostWilds: 'Most wilds in a set',
    restored:
      'The contracts of rounds 1, 2, 4 and 6 are damaged in our copy of the rules, and restored from another published version.',
    limits:
      'The published wild limits are lost in our copy. Ours are the most that leave naturals in the majority of the contract’s set.',
    offerTitle: 'The offer',
    offer:
      'The top discard is offered to the player whose turn it is, then to each player leftwards, until one buys it. The buyer pays a penny to the pot and takes the card. There is at most one buy in a turn, and nobody plays cards outside their own turn.',
    offerPicture: (cards: number) =>
      cards === 0
        ? 'One penny buys the discard.'
        : `One penny buys the discard and ${plural(cards, { one: 'one card', other: '# cards' })} from the stock.`,
    taken: 'That ends the offer, and uses no buy, so you may do it with none left.',
    skipped: 'The offer skips anyone with no buys left.',
    drawTitle: 'The draw',
    draw: (cards: number, free: boolean) =>
      `Unless you ${free ? 'bought or took the discard' : 'were the buyer'}, draw ${plural(cards, { one: 'one card', other: '# cards' })} from the stock.`,
    swapped: 'Do it before your discard, as often as you like. You may use the wild at once.',
    meldTitle: 'Melding, if you wish',
    meld: 'Your first meld of a round must hold the contract. From then on, in that turn too, you may meld more sets and lay off any number of cards on anyone’s sets.',
    allAtOnce:
      'The contract goes down all at once. Its sets may be larger than asked, and further sets may go down with them.',
    layoffPicture: 'Laying off: a fourth queen joins a set that is on the table.',
    discardTitle: 'The discard',
    discard: 'Discard any one card. That ends your turn.',
    out: 'When your hand is empty, after a meld, a lay-off or a discard, you have gone out and the round is over.',
    stock: 'When the stock runs out',
    restock:
      'When a card must be drawn from an empty stock, shuffle all the discards but the top one into a new stock.',
    nobodyOut:
      'When that is not allowed, or there is nothing to shuffle, the round ends with nobody out and is scored as usual.',
    scoring: 'Scoring',
    score:
      'At the end of a round, everyone scores the cards in their hand and pays a penny to the pot for each of them.',
    points: (points: number) => plural(points, { one: '# point', other: '# points' }),
    example: (points: string, pennies: number) =>
      `This hand scores ${points} and pays ${plural(pennies, { one: '# penny', other: '# pennies' })}.`,
    values: 'The card values are lost in our copy, and taken from another published version.',
    notBuys: 'Pennies paid for cards do not use up buys.',
    winning: 'Winning',
    win: 'After the last round, the lowest total wins and takes the pot. Pennies are tokens: no real money is handled.',
    ties: 'Ties share the win and split the pot. Odd pennies go one each to the tied players, in seat order.',
  },
};
