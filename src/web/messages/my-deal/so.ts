import type en from './en.ts';

export default {
  title: 'Ciyaar qaybintayda',
  aboutSending:
    'Qofkii linkigan fura wuxuu wareeg kasta helayaa kaararkaagii, isla xeerarkii iyo bootaskii. Wuxuu arkayaa magacaaga, iyo natiijadaada marka uu ciyaaro.',
  link: 'Linkiga qaybintan',
  noGame: 'Qalabkan kuma jirto ciyaartaas oo hal qof iyo bootas ah.',
  sent: 'Qof ayaa kuu soo diray kaararkiisa',
  sentBy: (name) => `Kaararkan waxaa kuu soo diray: ${name}`,
  aboutPlaying:
    'Wareeg kasta waxaad helaysaa isla kaararkii, xeerarkii iyo bootaskii. Kadib waxaad arkaysaa natiijada qofka soo diray.',
  against: (bots, levels) => `Ka dhan ah ${bots} boot: ${levels}`,
  play: 'Ciyaar qaybintan',
  playAgain: 'Mar kale ciyaar',
  sameCards: 'Isla kaararkii',
  sender: 'Qofka soo diray',
  endings: {
    won: (count) => `Guul, ${count} wareeg`,
    lost: (count) => `Guuldarro, ${count} wareeg`,
    stopped: (count) => `La joojiyay ${count} wareeg kadib`,
  },
  otherBots: (then, now) =>
    `Qofka soo diray wuxuu la ciyaaray nooca ${then} ee bootaska. Kuwaagu waa nooca ${now}, si kalena way u ciyaari karaan. Kaararku waa isku mid.`,
  earlierBots:
    'Qofka soo diray wuxuu la ciyaaray nooc hore oo bootaska ah. Kuwaagu si kale way u ciyaari karaan. Kaararku waa isku mid.',
  cut: 'Linkigan waa go’ay ama waa la beddelay. Mar kale codso, oo dhammaantiis koobi garee.',
  unplayable:
    'Ciyaarta, xeerarka, bootaska ama kaararka linkigan halkan laguma ciyaari karo. Waxaa laga yaabaa inuu u baahan yahay nooc dambe oo Potluck ah.',
} satisfies typeof en;
