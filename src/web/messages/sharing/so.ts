import { listWith } from '../../data/languages.ts';
import type en from './en.ts';

export default {
  whoBuys: (card) => `Yaa iibsanaya ${card}?`,
  whoBuysHow: 'Taabo qof kasta oo raba. Kan ugu horreeya ayaa helaya.',
  nobody: 'Cidna',
  buys: (name) => `U iibi ${name}`,
  wantIt: 'Waan rabaa',
  peek: (name) => `Eeg kaararka ${name}`,
  hideCards: 'Qari kaararkayga',
  boughtFirst: (buyer, card, others) =>
    `${buyer} ayaa ka horreeyay oo iibsaday ${card}, sidaas darteed looma iibin ${listWith('iyo')(others)}.`,
  notOffered: (name) => `Kaarkan looma iibin karo ${name}.`,
} satisfies typeof en;
