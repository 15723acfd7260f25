import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';
import { ranksByPoints, showContracts, showSuit } from './rule-words.ts';

const plural = pluralIn('so');

export default {
  rules: {
    sixes: {
      chips: {
        label: 'Jibbada qofkiiba',
        say: (n) => `Qof kastaa wuxuu ku bilaabaa ${plural(n, { one: 'hal jib', other: '# jib' })}.`,
      },
      deck: {
        label: 'Kaararka turubka',
        say: (n) =>
          ({
            40: '40 kaar: 8, 9 iyo 10 kuma jiraan.',
            48: '48 kaar: 10 kuma jiro.',
            52: 'Dhammaan 52-ka kaar waa la isticmaalaa.',
          })[n],
      },
      opener: {
        label: 'Kaarka tiirka fura',
        say: (rank) => `Tiir kasta waxaa fura ${rank}.`,
      },
      payForCardsLeft: {
        label: 'Bixi kaararka kuu haray',
        say: (on) =>
          on
            ? 'Kuwa laga badiyo waxay kaar kasta oo u haray ka bixiyaan hal jib.'
            : 'Kaararka gacanta ku hara waxba lagama bixiyo.',
      },
      endAtOnce: {
        label: 'Dhammee marka jibka u dambeeya baxo',
        say: (on) =>
          on
            ? 'Ciyaartu waxay dhammaataa isla marka qof dhaafid ku bixiyo jibkiisa u dambeeya.'
            : 'Ciyaartu waxay dhammaataa wareegga qof jib la’aan ku reeba kadib.',
      },
      ante: {
        label: 'Dhigaalka hore',
        say: (n) =>
          n === 0
            ? 'Dhigaal hore ma jiro.'
            : `Qaybin kasta, qof walba wuxuu dhigaa ${plural(n, { one: 'hal jib', other: '# jib' })}.`,
      },
      mayPass: {
        label: 'Dhaaf adigoo dhigi kara',
        say: (on) =>
          on
            ? 'Hal jib ayaad bixin kartaa oo dhaafi kartaa, xitaa haddii aad dhigi karto.'
            : 'Haddii aad dhigi karto, waa inaad dhigtaa.',
      },
      leadSuit: {
        label: 'Nooca lagu bilaabo',
        option: showSuit,
        say: (suit) => `Wareeg kasta waxaa lagu bilaabaa ${showSuit(suit)}.`,
      },
      maxRounds: {
        label: 'Wareegyada ugu badan',
        none: 'Xad ma leh',
        say: (n) =>
          n === null
            ? 'Wareegyadu way socdaan ilaa qof jibku ka dhammaado.'
            : `Ciyaartu waa ugu badnaan ${plural(n, { one: 'hal wareeg', other: '# wareeg' })}.`,
      },
    },
    'ten-pennies': {
      buys: {
        label: 'Iibsiga qofkiiba, ciyaarta oo dhan',
        none: 'Xad ma leh',
        say: (n) =>
          n === null
            ? 'Iibso inta jeer ee aad doonto.'
            : `Qof kastaa ciyaarta oo dhan wuxuu leeyahay ${plural(n, { one: 'hal iibsi', other: '# iibsi' })}.`,
      },
      buyOwnDiscard: {
        label: 'Iibso kaarka aad tuurtay',
        say: (on) => (on ? 'Dib ayaad u iibsan kartaa kaarka aad tuurtay.' : 'Ma iibsan kartid kaarka aad tuurtay.'),
      },
      duplicates: {
        label: 'Kaarar isku mid ah oo koox ku jira',
        say: (on) =>
          on
            ? 'Kaarar isku mid ah ayaa hal koox ku wada jiri kara.'
            : 'Laba kaar oo isku mid ah hal koox kuma wada jiri karaan, kaararka xorta ah mooyee.',
      },
      wildLimits: {
        label: 'Kaararka xorta ah ee kooxdiiba',
        say: (limits) => `Inta ugu badan ee kaar xor ah kooxdiiba, wareeg kasta: ${limits.join(', ')}.`,
      },
      limitLayoffs: {
        label: 'Xadku wuxuu qabtaa ku-darista',
        say: (on) =>
          on
            ? 'Xadka kaararka xorta ah wuxuu qabtaa ku-darista sidoo kale.'
            : 'Koox la dhigay waxaa lagu dari karaa kaarar xor ah oo aan xad lahayn.',
      },
      contracts: {
        label: 'Wareegyada iyo shuruudahooda',
        say: (all) =>
          `${plural(all.length, { one: 'Hal wareeg', other: '# wareeg' })}, kooxuhuna waa ${showContracts(all)}.`,
      },
      acesAndTwosWildFrom: {
        label: 'A iyo 2 waa xor laga bilaabo wareegga',
        none: 'Marnaba',
        say: (round) => (round === null ? 'A marnaba xor ma aha.' : `A iyo 2 waa xor laga bilaabo wareegga ${round}.`),
      },
      points: {
        label: 'Dhibcaha kaararka gacanta ku hara',
        say: (points) =>
          `Dhibcaha: ${ranksByPoints(points, 'jookar')
            .map(([n, ranks]) => `${ranks.join(' ')} waa ${n}`)
            .join('; ')}.`,
      },
      restocks: {
        label: 'Dib-u-baandhayn wareeggiiba',
        say: (n) =>
          n === 0
            ? 'Wareeggu wuxuu dhammaadaa marka kaydku dhammaado.'
            : `Kaararka la tuuray waxaa dib loo baandheeyaa ugu badnaan ${plural(n, { one: 'hal mar', other: '# jeer' })} wareeggiiba.`,
      },
      decks: {
        label: 'Tirada turubka',
        say: (n) => `Waxaa lagu ciyaaraa ${plural(n, { one: 'hal turub', other: '# turub' })}.`,
      },
      cardsDealt: { label: 'Kaararka qofkiiba', say: (n) => `Qof kasta waxaa loo qaybiyaa ${n} kaar.` },
      turnDraws: {
        label: 'Kaararka markiiba la qaato',
        say: (n) => `Markaaga waxaad kaydka ka qaadataa ${plural(n, { one: 'hal kaar', other: '# kaar' })}.`,
      },
      buyDraws: {
        label: 'Kaararka iibsiga la socda',
        say: (n) =>
          n === 0
            ? 'Iibsiga kaar kale lama socdo.'
            : `Iibsiga waxaa kaydka kala socda ${plural(n, { one: 'hal kaar', other: '# kaar' })}.`,
      },
      ownBuyDraws: {
        label: 'Kaararka la socda iibsiga markaaga',
        none: 'Isku mid',
        say: (n) =>
          n === null
            ? 'Iibsiga markaaga waa sida iibsi kasta.'
            : n === 0
              ? 'Iibsiga markaaga kaar kale lama socdo.'
              : `Iibsiga markaaga waxaa kaydka kala socda ${plural(n, { one: 'hal kaar', other: '# kaar' })}.`,
      },
      twosWildFrom: {
        label: '2 keligeed waa xor laga bilaabo wareegga',
        none: 'A la socda oo keliya',
        say: (round) =>
          round === null
            ? '2 waa xor marka A xor yahay oo keliya.'
            : `Laga bilaabo wareegga ${round}, 2 waa xor xitaa haddii A aanu xor ahayn.`,
      },
      freeDiscard: {
        label: 'Markaaga bilaash ku qaado kaarka la tuuray',
        say: (on) =>
          on
            ? 'Markaaga, kaarka la tuuray bilaash ayaad ku qaadan kartaa, halkii aad kaydka ka qaadan lahayd.'
            : 'Kaarka la tuuray waa la iibsadaa oo keliya.',
      },
      buyAfterContract: {
        label: 'Iibso shuruudda kadib',
        say: (on) =>
          on
            ? 'Waad iibsan kartaa kadib markaad shuruudda dhigto.'
            : 'Ma iibsan kartid markaad shuruudda dhigto kadib.',
      },
      swapWilds: {
        label: 'Ku beddelo kaar xor ah oo miiska yaal',
        say: (on) =>
          on
            ? 'Markaad shuruudda dhigto, kaar ayaad ku beddelan kartaa kaarka xorta ah ee koox kasta oo uu raaco.'
            : 'Kaarka xorta ah ee miiska yaal halkiisa ayuu joogayaa.',
      },
    },
  },
  houseRules: 'Xeerarka guriga',
  ownRules: 'Kuweenna',
  changedRules: 'Hadda la beddelay',
  givenRules: 'Sidii ay ahaayeen',
  keep: 'Kaydi xeerarkan',
  keepAsNew: 'Ku kaydi magac cusub',
  nameThem: 'Magac u bixi xeerarkan',
  saveTo: (name) => `Ku kaydi “${name}”`,
  shareOrOpen: 'Wadaag, daabac ama fur',
  shareOrManage: 'Wadaag, daabac ama maamul',
  takes: (length) => `Ciyaartani waxay qaadataa ${length}.`,
  changedToo: (sentences) => `Tanna way is beddeshay: ${sentences}`,
  wholeNumber: (min, max) => `Qor tiro dhan oo u dhexeysa ${min} iyo ${max}.`,
  change: 'Beddel xeerarka',
  allRules: 'Xeerarka oo dhan',
  joker: 'Jookar',
  round: (round) => `Wareegga ${round}`,
  setSize: (round, set) => `Wareegga ${round}, cabbirka kooxda ${set}`,
  addSet: (round) => `Koox ku dar wareegga ${round}`,
  removeSet: (round) => `Koox ka saar wareegga ${round}`,
  addRound: 'Ku dar wareeg',
  removeRound: 'Ka saar wareegga u dambeeya',
  less: (what) => `Yaree: ${what}`,
  more: (what) => `Kordhi: ${what}`,
  refusals: {
    players: (min, max) => `Ciyaartan waxaa ciyaari kara ${min} ilaa ${max} qof.`,
    badRule: (label) => `“${label}” wuxuu leeyahay qiime aan la isticmaali karin.`,
    badRules: 'Xeerarkan guriga lama akhrin karo.',
    unknownRule: (name) => `Potluck-kan ma laha xeerka “${name}”. Waxaa laga yaabaa inuu ka yimid nooc cusub.`,
    misspeltRule: (name, nearest) => `Potluck-kan ma laha xeerka “${name}”. Kan ugu dhow waa “${nearest}”.`,
    tooBigForPack: (round, most) =>
      `Shuruudda wareegga ${round} aad bay u weyn tahay: kaararkan yar, gacantu marnaba kama badato ${most}. Ku dar turub.`,
    lengthsDiffer: (rounds, limits) =>
      `Wareeg kastaa wuxuu u baahan yahay hal xad oo kaararka xorta ah. Wareegyo: ${rounds}; xadad: ${limits}.`,
    tooFewCards: (players, needs, has) =>
      `U qaybinta ${players} qof waxay u baahan tahay ${needs} kaar, laakiin waxaa jira ${has}. Ku dar turub.`,
    notInPack: (round) =>
      `Turubku kuma filna shuruudda wareegga ${round}. Kooxaha yaree, ama oggolow kaarar xor ah oo badan ama kaarar isku mid ah.`,
    tooBig: (round, most) =>
      `Shuruudda wareegga ${round} aad bay u weyn tahay: iibsigan yar, gacantu marnaba kama badato ${most} kaar.`,
  },
} satisfies typeof en;
