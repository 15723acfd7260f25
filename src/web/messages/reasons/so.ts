import { listWith, pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('so');
const and = listWith('iyo');
const cards = (count: number): string => plural(count, { one: 'hal kaar', other: '# kaar' });
const points = (count: number): string => plural(count, { one: 'hal dhibic', other: '# dhibcood' });
const theirs = (count: number): string => `${cards(count)} oo aadan haysan`;
const only = (count: number): string => (count === 0 ? 'midna' : `${count} keliya`);
const opens = (card: string, ranks: readonly string[]): string =>
  `${card} wuxuu jid u furayaa ${and(ranks)} oo aad haysato`;

export default {
  alike: () => 'Tirin fudud kuma kala saari karto labadan tallaabo. Doorashadu waa qiimaynta bootka ugu xoogga badan.',
  'no-simple-reason': () => 'Ma jirto sabab fudud oo tallaabadan doorbidaysa. Waa qiimaynta bootka ugu xoogga badan.',

  'opens-way': (a) => `Kaarka ${a.other} wuxuu furayaa ${theirs(a.count)}, kuwaagana midna; ${opens(a.card, a.cards)}.`,
  'needs-others': (a) =>
    `Kaarka ${opens(a.card, a.cards)}, halkaas oo aad u baahan tahay in dadka kale hor dhigaan. Kaarka ${a.other} wuu sugi karaa: halkaas cidna ugama baahnid.`,
  'longer-way': (a) =>
    `Jidka dheer ku bilow: si aad u gaarto kaararkaaga ka dambeeya ${a.card}, dadka kale waa inay dhigaan ${cards(a.count)}; kuwa ka dambeeya ${a.other}, ${only(a.otherCount)}.`,
  'more-of-yours': (a) => `Kaarka ${opens(a.card, a.cards)}; ${a.other}, kaararkaaga ${only(a.otherCount)}.`,
  'frees-none': (a) => `Kaarka ${a.other} wuxuu furayaa ${theirs(a.count)}; ${a.card} cid kale waxba uma furayo.`,
  'frees-fewer': (a) => `Kaarka ${a.other} wuxuu furayaa ${theirs(a.otherCount)}; ${a.card}, ${only(a.count)}.`,
  'holds-up-more': (a) =>
    `Inta aad haysato ${a.other}, wuxuu xannibayaa ${theirs(a.otherCount)}; ${a.card}, ${only(a.count)}.`,
  'comes-sooner': (a) =>
    `Kaarka ${a.card} ka dib, kaarkaaga xiga ${a.count === 0 ? 'waa diyaar' : `wuxuu jiraa ${cards(a.count)} oo keliya`}; ${a.other} ka dib, wuxuu jiraa ${cards(a.otherCount)}.`,
  'keeps-game-going': (a) =>
    `Waad dambaysaa, ciyaartuna way dhammaanaysaa haddii qofka haysta ${a.chips} jib ka dhammaadaan, markaa dadka kale u fur: ${a.card} wuxuu u furayaa ${cards(a.count)}; ${a.other}, ${only(a.otherCount)}.`,
  'holds-up-rival': (a) =>
    `Dadku kaararkooda ayay jid u furaan, markaa hayso ${a.other}: ciyaaryahanka kale ee bixidda ugu dhow wuxuu noocaas ka dhigay ${cards(a.otherCount)}; nooca ${a.card}, ${only(a.count)}.`,
  'rival-held-back': (a) =>
    `Ciyaaryahanka kale ee bixidda ugu dhow wuxuu ${a.third} haystay ${a.count} jeer oo uu dhigi karay, markaa ${a.card}, oo ka dambeeya, uma badna inuu caawiyo. Jidka ${a.other} waxba kama uu hayn.`,
  'keeps-pot-small': (a) =>
    `Qof ayaa kaa horreeya oo ay u hareen ${cards(a.held)}, dhaaf kasta oo la bixiyana wuxuu kordhiyaa dheriga uu qaadan karo. Kaarka ${a.card} wuxuu dadka kale u furayaa ${cards(a.count)}; ${a.other}, ${only(a.otherCount)}.`,
  'keeps-others-busy': (a) =>
    `Qofka haysta ${a.third} waa inuu dhigaa haddii uusan mid kale haysan, dadka kale oo keliya ayuuna jid u furaa. Kaarka ${a.card} wuxuu furayaa ${cards(a.count)} oo beddelkiisa la dhigi karo; ${a.other}, ${only(a.otherCount)}.`,
  'saves-safe-card': (a) =>
    `Kaarka ${a.other} cid kale waxba uma furo, markaa waa kaar ammaan ah oo mar dambe loo kaydsado; ${a.card} sidaas ma aha.`,
  'last-card': (a) =>
    `Kaarka ${a.card} waa kii kuugu dambeeyay, wareeggana waad ku guulaysanaysaa; dhaafku waa hal jib.`,
  'last-chip': (a) => `Dhaafku wuxuu kaa qaadayaa jibka kuugu dambeeya; ${a.card} waa bilaash.`,
  'pass-opens-nothing': (a) => `Dhaafku waa hal jib, waxbana ma furo; ${opens(a.card, a.cards)}.`,
  'pass-costs': (a) =>
    `Dhaafku waa hal jib, waxaana kuu haraya ${cards(a.count)}; ${a.card} waa bilaash, waxaana kuu haraya ${a.count - 1}.`,
  'pass-fills-pot': (a) =>
    `Xitaa haddaad dhaafto adiga ayaa hor baxaya, kuwa kalena dheriga ayay buuxinayaan; ${a.other} taas ayuu soo gaabinayaa.`,
  'pass-saves-safe-card': (a) =>
    `Dhaafku wuxuu mar dambe kuu kaydinayaa ${a.other}, oo aan waxba furin, markaa ${a.third} hal mar oo dheeraad ah ayaad hayn kartaa.`,
  'pass-holds-up': (a) =>
    `Haddaad dhaafto, ${a.other} gacanta ayuu kuugu harayaa, wuxuuna xannibayaa ${theirs(a.count)}.`,

  'offer-goes-out': (a) => `Kaarka ${a.card} markan ayaad ku baxaysaa; kaydka waa nasiib.`,
  'offer-completes': (a) => `Kaarka ${a.card} shuruudda ayuu kuu buuxinayaa; la’aantiis hal kaar ayaa kaa dhiman.`,
  'offer-wild': (a) => `Kaarka ${a.card} waa xor; haddaad ka tagto, waa inaad mid kale kaydka ka sugtaa.`,
  'offer-nearer': (a) =>
    `Haddaad hesho ${a.card}, shuruudda waxaa kaaga dhiman ${cards(a.count)}; la’aantiis, ${a.otherCount}.`,
  'offer-fits': (a) => `Kaarka ${a.card} wuxuu galaa koox miiska taal; kaarka kaydka lama hubo.`,
  'offer-matches': (a) => `Kaarka ${a.card} wuxuu raacaa ${cards(a.count)} oo aad haysato; kaarka kaydka lama hubo.`,
  'hand-too-small': (a) =>
    `Shuruuddu waxay rabtaa ${cards(a.count)}, adiguna waxaad haysataa ${a.otherCount}: iibsi keliya ayaa gacantaada kordhiya.`,
  'last-buys': (a) =>
    `Iibsigu wuxuu ku siinayaa ${cards(a.count)} oo dheeraad ah, iibsiga aad kaydsato wareegga u dambeeyana waxba ma taro.`,
  'more-cards': (a) => `Waxay ku siinaysaa ${cards(a.count)} oo ka badan doorashada kale, si aad kooxo u dhisto.`,
  'fewer-cards': (a) =>
    `Shuruudda waad dhigtay; haddaad ${a.card} ka tagto oo kaydka ka qaadato, waxaa kuu kordhaya ${cards(a.count)} oo aad iska saarto.`,
  'take-is-free': (a) => `Kaarka ${a.card} bilaash ayaad ku qaadan kartaa; iibsigu waa hal beeni.`,
  'offer-cheap': (a) => `Kaarka ${a.card} waa ${points(a.points)} oo keliya; kaarka kaydku wuu ka badnaan karaa.`,

  'buy-adds-cards': (a) =>
    `Shuruudda waad dhigtay, iibsiga ${a.card} wuxuuna kuu kordhinayaa ${cards(a.count)} oo aad iska saarto.`,
  'contract-in-hand': (a) =>
    `Shuruudda horay ayaad u haysataa, markaa iibsiga ${a.card} waa beeni ku baxay kaar aanay u baahnayn.`,
  'round-ending': (a) =>
    `Qof ayaa shuruudda dhigay oo haysta ${cards(a.otherCount)} oo keliya; iibsigu wuxuu kuu kordhinayaa ${cards(a.count)} oo lagugu qaban karo.`,
  'buy-no-match': (a) => `Iibsigu wuxuu hal beeni ku bixinayaa ${a.card}, oo aan kooxahaaga midna kordhinayn.`,
  'buy-no-nearer': (a) => `Iibsigu wuxuu hal beeni ku bixinayaa ${a.card}, oo aan shuruudda kuu soo dhoweynayn.`,
  'keeps-buy': (a) =>
    `Waxaad haysataa ${plural(a.count, { one: 'hal iibsi', other: '# iibsi' })} oo ${a.rounds} wareeg ah; haddaad hadda iibsato, ${a.count === 1 ? 'waxba kuuma harayaan' : `waxaa kuu haraya ${a.count - 1}`}.`,
  'buy-costs': (a) =>
    `Iibsiga ${a.card} waa hal beeni, gacantaadana wuxuu ku darayaa ${points(a.points)}; ka tegistu waa bilaash.`,
  'take-no-match': (a) => `Kaarka ${a.card} kooxahaaga midna ma kordhinayo; kaarka kaydku wuu kordhin karaa.`,
  'take-no-nearer': (a) => `Kaarka ${a.card} shuruudda kuuma soo dhoweynayo; kaarka kaydku wuu kuu soo dhoweyn karaa.`,
  'take-no-lay': (a) => `Kaarka ${a.card} ma galo koox miiska taal; kaarka kaydku wuu geli karaa.`,

  'keeps-wild': (a) => `Kaarka ${a.other} waa xor, lambar kasta ayuu noqon karaa; ${a.card} ma noqon karo.`,
  'keeps-contract': (a) =>
    `Haddaad tuurto ${a.card}, ${a.count === 0 ? 'shuruudda weli waad haysataa' : `shuruudda waxaa kaaga dhiman ${cards(a.count)}`}; haddaad tuurto ${a.other}, waxaa kaa dhiman ${cards(a.otherCount)}.`,
  'keeps-lay-off': (a) =>
    `Kaarka ${a.other} wuxuu galaa koox miiska taal, markaa hayso si aad ugu darto; ${a.card} midna ma galo.`,
  'throws-twin': (a) =>
    `Laba ${a.card} ayaad haysataa, hal kooxna kuma wada jiri karaan; ${a.other} wuxuu raacaa ${cards(a.otherCount)} oo aad haysato.`,
  'keeps-group': (a) =>
    `Kaarka ${a.other} wuxuu raacaa ${cards(a.otherCount)} oo aad haysato; ${a.card}, ${only(a.count)}.`,
  'throws-spare': (a) =>
    `Laba ${a.card} ayaad haysataa, hal kooxna kuma wada jiri karaan; ${a.other} mid keliya ayaad ka haysataa.`,
  'throws-dearer-in-time': (a) =>
    `Qof ayaa shuruudda dhigay oo haysta ${cards(a.held)} oo keliya. Hadduu baxo, ${a.card} wuxuu kugu yahay ${points(a.points)}; ${a.other} waa ${points(a.otherPoints)}.`,
  'throws-dearer': (a) =>
    `Haddii lagugu qabto, ${a.card} waa ${points(a.points)}; ${a.other} waa ${points(a.otherPoints)}.`,
  'throws-refused': (a) =>
    `Koox kasta oo lambarkaas ah oo miiska taal horay ayay u haysataa ${a.card}, markaa kuma dari kartid; koox uu galo ${a.other} weli waa la dhigi karaa.`,
  'rank-collected': (a) =>
    `Wareeggan ciyaaryahan kale ayaa qaatay kaar la lambar ah ${a.other}; cid kale ma qaadan mid la lambar ah ${a.card}.`,
  'more-to-come': (a) =>
    `Kaararka aadan arki karin, ${a.otherCount} ayaa raaci lahaa ${a.other}; ${a.card}, ${only(a.count)}.`,
  'keeps-more-ranks': (a) =>
    `Haddaad tuurto ${a.card}, waxaa kuu haraya ${a.count} lambar oo kala duwan, oo mid kasta geli karo koox dambe; haddaad tuurto ${a.other}, ${only(a.count - 1)}.`,
  'dear-cards-come': (a) =>
    `Weli cidna shuruudda ma dhigin, dadkuna kaararka dhibcaha badan ayay hor tuuraan. Markaa waxay u badan tahay in laguu soo bandhigo lammaanaha ${a.other} (${points(a.otherPoints)}) intii kan ${a.card} (${points(a.points)}).`,
  'rank-unwanted': (a) =>
    `Tuurista ${a.card} ayaa ammaan badan: wareeggan dadka kale lambarkaas ${a.count} jeer ayay tuureen ama ka tageen; lambarka ${a.other}, ${a.otherCount === 0 ? 'marna' : `${a.otherCount} jeer oo keliya`}.`,

  'way-out': () => 'Sidan markan ayaad ku baxaysaa; tallaabada kale ka dib ma bixi kartid.',
  'lays-contract': (a) =>
    `Dhigista shuruuddu waxay gacantaada ka dhimaysaa ${points(a.points)}; tuurista ${a.other} markaaga ayay dhammaynaysaa adigoon waxba dhigin.`,
  'lays-first': (a) =>
    `Tani waxay gacantaada ka dhimaysaa ${points(a.points)}, welina waad tuuri kartaa; tuurista ${a.other} hadda markaaga ayay dhammaynaysaa.`,
  'wins-wild': (a) => `Beddelku wuxuu ku siinayaa ${a.card}, oo xor ah; tallaabada kale kuma siinayso.`,
  'saves-wild': (a) =>
    `Sidan waxaa kuu haraya ${cards(a.count)} oo xor ah oo koox kale gala; tallaabada kale, ${only(a.otherCount)}.`,
  'lays-more-points': (a) => `Sidan gacanta waxaa kuugu haraya ${points(a.points)}; tallaabada kale, ${a.otherPoints}.`,
  'lays-more-cards': (a) => `Sidan gacanta waxaa kuugu haraya ${cards(a.count)}; tallaabada kale, ${a.otherCount}.`,
  'more-lay-offs': (a) =>
    `Tan ka dib, kooxaha miisku waxay boos u hayaan ${cards(a.count)} oo aad haysato; tallaabada kale ka dib, ${only(a.otherCount)}.`,
  'keeps-together': (a) =>
    `Sidan waxaa kuu haraya ${cards(a.count)} oo lammaane ama ka badan isu raaca; tallaabada kale, ${only(a.otherCount)}.`,
  'keeps-buying': () => 'Markaad shuruudda dhigto ma iibsan kartid; haddaad haysato weli waad iibsan kartaa.',
  'opens-no-set': (a) =>
    `Tallaabada kale waxay miiska ku kordhinaysaa ${plural(a.count, { one: 'hal koox', other: '# kooxood' })}, oo dadka kale kaararkooda ku dari karaan.`,
  'keeps-more-cards': (a) =>
    `Haddaad sugto, markaagu wuxuu dhammaanayaa adigoo haysta ${cards(a.count)} oo aad koox ka dhisto; tallaabada kale iyo tuuris ka dib, ${only(a.otherCount)}.`,
  'either-order': () => 'Labada tallaabo markan waad wada samayn kartaa, siday doonaan ha u kala horreeyaan.',
} satisfies typeof en;
