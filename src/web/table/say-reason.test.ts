import { expect, test } from 'vitest';
import { LANGUAGES } from '../data/languages.ts';
import { prefer } from '../data/preferences.ts';
import { nameCard } from '../messages/cards/index.ts';
import { messagesLoaded } from '../messages/i18n.ts';
import english from '../messages/reasons/en.ts';
import { sayReason } from './say-reason.ts';

const table = (spanish = false) => ({
  look: () => ({ name: (card) => nameCard(card, spanish), deck: spanish ? {} : undefined }),
});
const CARDS = { card: 'QH', other: 'KC', third: 'JS' };
const DETAILS = {
  ...CARDS,
  cards: ['2H', 'AH'],
  count: 37,
  otherCount: 41,
  points: 53,
  otherPoints: 59,
  rounds: 61,
  chips: 67,
  held: 71,
};

async function sentencesIn(language, details) {
  prefer({ language });
  await messagesLoaded();
  return Object.keys(english).map((code) => {
    const text = sayReason(table(), { code, details }, {});
    const cards = Object.values(CARDS).filter((card) => text.includes(nameCard(card)));
    return { code, text, cards, numbers: [...new Set(text.match(/\d+/g))].sort() };
  });
}

test.each(Object.keys(LANGUAGES).slice(1))(
  'each reason in %s names the cards and numbers that English does',
  async (language) => {
    const mentions = (sentences) => sentences.map(({ text, ...rest }) => rest);
    const expected = mentions(await sentencesIn('en', DETAILS));
    expect(mentions(await sentencesIn(language, DETAILS))).toEqual(expected);
  },
);

test.each(Object.keys(LANGUAGES))(
  'each reason in %s is a whole sentence, with ones and noughts too',
  async (language) => {
    for (const details of [DETAILS, { ...DETAILS, cards: ['AH'], count: 1, otherCount: 0 }]) {
      for (const { text } of await sentencesIn(language, details))
        expect(text).toMatch(/^\p{Lu}(?!.*(undefined|NaN|#)).*\.$/u);
    }
  },
);

test('cards are named as in the deck that the player sees', async () => {
  prefer({ language: 'en' });
  const reason = { code: 'opens-way', details: { card: '7H', other: '5D', cards: ['JH', 'KH'], count: 1 } };
  expect(sayReason(table(true), reason, {})).toBe(
    'The 5 of coins frees 1 card that you do not hold, and none of yours; the 7 of cups opens the way to your sota and rey.',
  );
});
