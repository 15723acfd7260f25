import type en from './en.ts';

export default {
  title: (game) => `Baro ${game}`,
  welcome: 'Hal wareeg, iyadoo hage ku garab joogo',
  start: 'Ii qaybi',
  rules: 'Akhri xeerarka',
  finish: 'Dhammee casharka',
  leave: 'Ka bax casharka',
  ownWay: 'Sidaaduna waa hagaag.',
  finished: 'Hadda waad taqaan sida loo ciyaaro',
  play: 'Ciyaar la ciyaar bot-yada',
  again: 'Casharka ku celi',
  summary: {
    sixes: 'Qofka ugu horreeya ee kaararku ka dhammaadaan wuxuu qaataa jibkii dhaafidda lagu bixiyay oo dhan.',
    'ten-pennies':
      'Qof kastaa wuxuu tiriyaa kaararka u haray, mid kastana hal beeni ayuu ka bixiyaa. Dhibcaha yar ayaa wanaagsan.',
  },
  before: {
    sixes: [
      'Afarta nooc waxaa laga dhisaa tiirar, laga bilaabo lixaha.',
      'Haddii aadan ciyaari karin, hal jib ayaad dheriga ku riddaa.',
      'Qofka ugu horreeya ee kaararku ka dhammaadaan ayaa dheriga qaata.',
    ],
    'ten-pennies': [
      'Ururi kooxo: saddex kaar ama ka badan oo isku darajo ah.',
      'Dhig shuruudda wareegga, dabadeed inta kale iska saar.',
      'Kaararka gacanta ku hara waa dhibco, dhibcaha ugu yarna way guuleystaan.',
    ],
  },
  after: {
    sixes: [
      'Qofkii dhigay 6 dheeman ayaa qaybiya wareegga xiga.',
      'Ciyaartu waxay dhammaataa wareegga qof jib la’aan ku reeba kadib. Markaas qofka ugu jib badan ayaa guuleysta.',
    ],
    'ten-pennies': [
      'Waa toddoba wareeg, shuruuduhuna way sii adkaadaan. Laga bilaabo wareegga 5, A iyo 2 sidoo kale waa xor.',
      'Tobankaaga iibsi waa inay ciyaarta oo dhan kugu filnaadaan, ee qaar kaydso.',
      'Wadarta ugu yar ayaa guuleysata oo dheriga qaadata.',
    ],
  },
  sixes: {
    lead: (card) => `Wareeg kastaa wuxuu ku bilaabmaa ${card}, adigaana haysta. Taabo si aad u dhigto.`,
    open: (card) => `Nooc kastaa tiir ayuu leeyahay, 6 oo keliya ayaana furi kara. Dhig ${card}.`,
    extend: (card) => `Tiirku mid mid ayuu u koraa: kor ilaa K, hoos ilaa A. Waxaa xiga ${card}, ee dhig.`,
    jack: (card) => `Turubkan 8, 9 iyo 10 kuma jiraan, sidaas darteed J ayaa 7 ku xiga. Dhig ${card}.`,
    choose: (card) =>
      `Hadda doorasho ayaad leedahay. ${card} wuxuu jid u furayaa kaararkaaga kale, ee isaga dhig, dadka kalena ha sugaan.`,
    either: (card) =>
      `Kaararka ifaya waa la dhigi karaa, haddii aad kartona waa inaad dhigtaa. Mid walba waa hagaag: tijaabi ${card}.`,
    last: (card) => `Kaarkaagii u dambeeyay! Dhig ${card} si aad wareegga iyo dheriga u hesho.`,
    pass: () => 'Kaararkaaga midna ma gelayo. Waa inaad dhaaftaa, taasina waa hal jib.',
    passed: () =>
      'Kaararkaaga midna ma gelin, ee waad dhaaftay oo hal jib ayaad dheriga ku ridday. Qofka ugu hor baxa ayaa wada qaata.',
    'others-pass': () => 'Qof ayaa ciyaari waayay oo hal jib dheriga ku riday. Kaar aad haysato ayaa taas keeni kara.',
    watch: () => 'Hadda kuwa kale mid kastaa kaar ayuu dhigayaa. Daawo tiirarka oo koraya.',
  },
  pennies: {
    cut: () =>
      'Marka hore, qof kastaa kaar ayuu jaraa. Kan ugu sarreeya ayaa qaybiya, qofka bidix ka xigana wuu bilaabaa. Waa adiga.',
    draw: (card, b) =>
      `Waxaad u baahan tahay laba koox oo min saddex kaar ah. ${card} waxba kuuma tarayo. Taabo “${b.draw}”: waa bilaash.`,
    'draw-when-down': (_, b) => `Hadda kaarar yar ayaad rabtaa, iibsiguna saddex ayuu keenaa. Taabo “${b.draw}”.`,
    'let-go': (card, b) =>
      `Kaarka la tuuro qof walba waa loo soo bandhigaa. ${card} uma baahnid: taabo “${b.noThanks}”.`,
    buy: (card, b) =>
      `${card} waa ku anfacayaa! Taabo “${b.buy}”: hal beeni waxaad ku heleysaa isaga iyo laba kale. Ciyaartii toban iibsi ayaad leedahay.`,
    'buy-out-of-turn': (card, b) =>
      `${card} waa ku anfacayaa. Taabo “${b.buy}”: waad iibsan kartaa adigoon markaagii ahayn, haddaan lagaa hormarin.`,
    contract: (_, b) =>
      `Waxaad haysataa laba koox oo min saddex ah: shuruudda wareeggan. Taabo “${b.stageContract}”, kadib “${b.layDown}”.`,
    'further-set': (_, b) =>
      `Shuruudda kadib, kooxo kale waad dhigi kartaa. Taabo “${b.makeSet}”, kadib “${b.layDown}”.`,
    'wild-set': (_, b) => `Jookarku waa xor: lammaane ayuu koox ka dhigaa. Taabo “${b.makeSet}”, kadib “${b.layDown}”.`,
    layoff: (card) =>
      `Shuruudda kadib, kaarar waad ku dari kartaa kooxaha qof kasta. Taabo ${card}, kadib kooxda ifaysa.`,
    discard: (card, b) =>
      `Markaagu wuxuu ku dhammaadaa tuurid. ${card} ayaa kuugu faa’iido yar: taabo, kadib “${b.discard}”.`,
    shed: (card, b) =>
      `Wax kale ma gelayaan. Kaararka kuu hara adigaa lagugu tiriyaa, ee taabo ${card}, kadib “${b.discard}”.`,
    'go-out': (card, b) => `Hal kaar ayaa haray! Taabo ${card}, kadib “${b.discard}”, si aad u baxdo.`,
    watch: () => 'Kuwa kalena sidaas oo kale ayay ciyaaraan: qaado ama iibso, dhig haddii la karo, kadib tuur.',
    'watch-when-down': () => 'La soco kooxaha cusub ee miiska. Waa meelo kale oo aad kaararkaaga ku darto.',
  },
} satisfies typeof en;
