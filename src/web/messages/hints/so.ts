import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('so');
const points = (count: number): string => plural(count, { one: 'hal dhibic', other: '# dhibcood' });
const cards = (count: number): string => plural(count, { one: 'hal kaar', other: '# kaar' });

const holdsBack = ({ keep, count }: { keep: string; count: number }): string =>
  `Hayso ${keep}: wuxuu xannibayaa ${cards(count)} oo aadan haysan.`;

export default {
  reasons: {
    'goes-out': () => 'Markan ayaad bixi kartaa.',
    'expert-choice': () => 'Waa waxa bootka ugu xoogga badan samayn lahaa.',
    'must-pass': () => 'Kaar aad dhigto ma haysatid.',
    'fills-pot': () => 'Weli adiga ayaa hor baxaya, kuwa kalena jibab ayay dhigayaan.',
    'only-card': () => 'Waa kaarka keliya ee aad dhigi karto.',
    'opens-way': ({ count }) => `Wuxuu jid u furayaa ${cards(count)} oo aad haysato.`,
    'holds-back': holdsBack,
    'holds-all-back': holdsBack,
    'frees-nothing': () => 'Cid kale kaar uma furayo.',
    'buy-wild': () => 'Waa kaar xor ah.',
    'buy-match': ({ count }) => `Wuxuu raacaa ${cards(count)} oo aad haysato.`,
    'buy-cards': () => 'Laba kaar oo kale ayaa la socda.',
    'take-wild': () => 'Waa kaar xor ah, waana bilaash.',
    'take-fits': () => 'Koox ayaad ku dari kartaa.',
    'take-match': ({ count }) => `Waa bilaash, wuxuuna raacaa ${cards(count)} oo aad haysato.`,
    'frees-wild': () => 'Kaarka xorta ah waxaad ku dhigi kartaa kaarar badan.',
    'already-down': () => 'Shuruudda waad dhigtay, iibsiguna wuxuu kuu kordhinayaa kaarar aad iska saarto.',
    'no-match': () => 'Kooxahaaga midna ma kordhinayo.',
    'save-buys': ({ count, rounds }) =>
      `Waxaa kuu haray ${plural(count, { one: 'hal iibsi', other: '# iibsi' })}, wareeggan iyo ${rounds} wareeg oo kale.`,
    'meets-contract': (about) => `Shuruudda ayay buuxinayaan, gacantaadana waxay ka dhimayaan ${points(about.points)}.`,
    'sheds-points': (about) => `Taasi gacantaada waxay ka dhimaysaa ${points(about.points)}.`,
    'odd-card': (about) => `Waa kaarka keliya ee lambarkaas ah ee aad haysato, waana ${points(about.points)}.`,
    'spare-twin': () => 'Mid kale oo la mid ah baad haysataa, hal kooxna kuma wada jiri karaan.',
    'dearest-card': (about) => `Waa ${points(about.points)}; kaar ka dhibco badan ma haysatid.`,
  },
} satisfies typeof en;
