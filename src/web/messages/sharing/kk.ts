import { listWith } from '../../data/languages.ts';
import type en from './en.ts';

export default {
  whoBuys: (card) => `Кім сатып алады: ${card}?`,
  whoBuysHow: 'Алғысы келетіндерді түртіңіз. Кезекте бірінші тұрған алады.',
  nobody: 'Ешкім',
  buys: (name) => `${name} сатып алады`,
  wantIt: 'Маған керек',
  peek: (name) => `Карталарын көру: ${name}`,
  hideCards: 'Карталарды жабу',
  boughtFirst: (buyer, card, others) =>
    `${buyer} кезекте бұрын тұрып, сатып алды: ${card}. ${listWith('және')(others)} ала алмады.`,
  notOffered: (name) => `${name} бұл картаны сатып ала алмайды.`,
} satisfies typeof en;
