import { listWith } from '../../data/languages.ts';
import type en from './en.ts';

export default {
  title: 'Dalab joogto ah',
  about:
    'Kaararkan waa laguu iibinayaa ilaa wareeggu dhammaado, xitaa adigoo maqan. Cid kale ma arki karto dalabkaaga.',
  ranks: 'Waxa la iibsanayo',
  most: 'Ugu badnaan',
  noLimit: 'Xad la’aan',
  chooseRank: 'Dooro lambar',
  buyAny: (ranks, most) => `Iibso ${listWith('ama')(ranks)} kasta${most ? `, ugu badnaan ${most}` : ''}`,
  stopRank: (rank) => `Jooji iibsiga ${rank}`,
  stop: 'Jooji iibsiga',
  given: (orders) => `Dalabkaaga wareeggan: ${orders}.`,
  stopped: 'Dalab joogto ah ma lihid.',
  askMe: 'I weydii iibsiga',
  asks: { 'if-needed': 'Marka uu mudan yahay', 'if-useful': 'Marka uu ku habboon yahay', always: 'Mar walba' },
  asksHelp: {
    'if-needed': 'Kaliya kaararka uu ciyaaryahan caqli leh iibsan lahaa. Kaar kale taabo si aad u iibsato.',
    'if-useful': 'Xorta, lambarrada aad hayso iyo kaararka aad ku dari karto. Kaar kale taabo si aad u iibsato.',
    always: 'Kaar kasta oo la tuuro oo aad iibsan karto.',
  },
} satisfies typeof en;
