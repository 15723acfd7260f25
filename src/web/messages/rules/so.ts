import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('so');

export default {
  title: (game) => `Sida loo ciyaaro ${game}`,
  game: 'Ciyaarta',
  players: 'Ciyaartoyda',
  adjust: 'Muuji xeerarka miiskaaga',
  print: 'Daabac',
  keepOrPrint: 'Kaydi ama daabac xeerarkan',
  playThese: 'Ku ciyaar xeerarkan',
  kept: 'Xeerarkan waxay ku kaydsan yihiin biraawsarkan.',
  notKept: 'Kaydi, si ay kaaga soo baxaan meel kasta oo aad ciyaar ka bilowdo.',
  learnByPlaying: 'Ku baro adigoo wareeg ciyaaraya',
  ours: 'Go’aankayaga',
  house: 'Xeerka guriga',
  aboutRulings:
    'Meelaha xeerarka la daabacay ka aamuseen ama aan la akhrin karin, annaga ayaa go’aan ka gaarnay. Waxay leeyihiin calaamadda “Go’aankayaga”.',
  unreadable: 'Xeerarka guriga ee xiriirkan lama isticmaali karo, sidaas darteed kuwa caadiga ah ayaa la muujiyay.',
  atThisTable: 'Waxa miiskan ku duwan',
  aim: 'Ujeeddada',
  setUp: 'Diyaarinta',
  turn: 'Markaaga',
  allowed: 'Waa la oggol yahay',
  notAllowed: 'Lama oggola',
  sixes: {
    aim: 'Afarta nooc ka dhis tiirar, markiiba hal kaar, oo noqo qofka ugu horreeya ee gacantiisu madhato. Qofkii ciyaari waayaa wuxuu wax ku ridaa dheriga.',
    deck: (cards) => `Isticmaal ${cards} kaar: kuwan, afarta nooc mid kasta, laga bilaabo kan ugu hooseeya.`,
    gap: (below) => `J wuxuu toos uga sarreeyaa ${below}.`,
    spanish:
      'Turubka Isbaanishku waa isla ciyaartii: shilimaadku waa dheeman, koobabku waa wadne, seefuhu waa isbig, budhadhkuna waa karaawil; sota waa J, caballo waa Q, rey waa K.',
    evenDeal: (players, each) => `Qaybi kaararka oo dhan, mid mid, dhanka bidix: ${players} qof midkiiba ${each}.`,
    unevenDeal: (players, each, more) =>
      `Qaybi kaararka oo dhan, mid mid, dhanka bidix. ${players} qof midkiiba wuxuu helaa ${each}, ${plural(more, { one: 'qofka ugu horreeya wuxuu helaa', other: '#-da qof ee ugu horreeya waxay helaan' })} hal dheeraad ah.`,
    anyCount:
      'Ciyaarta waxaa loo qoray shan qof. Saddex ilaa siddeed ayaa ciyaari kara, kursiga koowaadna isagaa qaybiya wareegga koowaad.',
    lead: (card) => `Qofka haysta ${card} ayaa bilaaba, waana inuu dhigaa. Ciyaartu waxay u socotaa bidix.`,
    play: (opener) =>
      `Markaaga, dhig hal kaar: ${opener} kasta, oo fura tiirka noociisa, ama kaarka kor ama hoos kaga xiga tiirka noociisa.`,
    picture: 'Kaararka cidhifkoodu googo’an yahay waa kuwa hadda la dhigi karo.',
    next: (card) => `Waa la dhigi karaa: ${card}`,
    passing: 'Dhaafidda',
    pass: 'Haddii aadan ciyaari karin, hal jib ku rid dheriga oo dhaaf.',
    roundEnd: 'Dhammaadka wareegga',
    out: 'Qofka ugu horreeya ee kaararku ka dhammaadaan ayaa wareegga ku guuleysta oo dheriga qaata.',
    nextDealer: (card) => `Qofkii dhigay ${card} ayaa qaybiya wareegga xiga.`,
    gameEnd: 'Dhammaadka ciyaarta',
    end: 'Wareegyadu way socdaan ilaa qof jibku ka dhammaado. Markaas qofka ugu jib badan ayaa guuleysta.',
    checked:
      'Tan waxaa la hubiyaa dhammaadka wareegga, marka dheriga la bixiyo kadib. Ilaa markaas, qofka aan jib haysan bilaash ayuu ku dhaafaa.',
    atOnce:
      'Ciyaartu waxay dhammaataa isla marka qof dhaafid ku bixiyo jibkiisa u dambeeya. Wareeggaas lama tiriyo, dherigiisana cidna ma qaadato.',
    ties: 'Kuwa siman guusha way wadaagaan.',
    endAfter: (rounds) =>
      `Wareegyadu way socdaan ilaa qof jibku ka dhammaado, ama ${rounds} wareeg la ciyaaro. Markaas qofka ugu jib badan ayaa guuleysta.`,
    shortOfAnte:
      'Qofkii intaas ka yar haysta wuxuu bixiyaa inta uu hayo. Qofkii ay ka dhammaato wareegga wuu ciyaaraa, bilaashna wuu ku dhaafaa.',
    mayPassIf: 'Waa inaad jib haysataa, kaarka ugu horreeya ee wareeggana waa in la dhigaa.',
    tip: 'Talo: u ciyaar dhanka kaararkaaga fog, oo hayso kuwa dadka kale oo keliya caawiya.',
  },
  pennies: {
    aim: (rounds) =>
      `Ururi kaarar isku darajo ah, dhig, oo gacantaada madhi. Kaararka kuu hara adigaa lagugu tiriyaa, ${plural(rounds, { one: 'hal wareeg', other: '# wareeg' })} kadibna wadarta ugu yar ayaa dheriga qaadata.`,
    pack: (players, decks, cards) =>
      `${players} qof, u soo qaad ${plural(decks, { one: 'hal turub', other: '# turub' })} oo turubkiiba laba jookar leh: wadar ahaan ${cards} kaar.`,
    cut: 'Qof kastaa kaar ayuu jaraa. Kan ugu sarreeya ayaa marka hore qaybiya oo dhibcaha qora: 2 ayaa ugu hooseeya, jookarkuna ugu sarreeya.',
    cutTies: 'A wuxuu ka sarreeyaa K, noocana lama eego. Kuwa ugu sarreeya ee siman mar kale ayay jaraan.',
    deal: (cards) => `Qofkiiba u qaybi ${cards} kaar. Kaarka xiga wuxuu bilaabaa tuurka, inta kalena waa kaydka.`,
    first: 'Qofka qaybiyaha bidix ka xiga ayaa bilaaba. Wareeg kasta kadib qaybintu waxay u wareegtaa bidix.',
    sets: 'Kooxaha',
    set: 'Kooxdu waa saddex kaar ama ka badan oo isku darajo ah. Taxane ma jiro. Kaarka xorta ah wuxuu galaa booska kaar kasta; kuwa kale waa dabiici.',
    inFirstRound: 'Wareegga 1:',
    examples: {
      plain: 'Saddex isku darajo ah',
      wild: 'Lammaane iyo jookar',
      twins: 'Isla kaarkii laba jeer',
      run: 'Taxane',
      wilds: 'Laba kaar oo xor ah',
    },
    naturals:
      'Kooxdu waxay leedahay ugu yaraan laba kaar oo dabiici ah, kaarka xorta ahna marnaba dabiici ma aha. Laba koox way isku darajo noqon karaan.',
    rounds: 'Wareegyada',
    contracts: 'Wareeg kastaa wuxuu leeyahay shuruud: kooxaha ay tahay inaad wax walba ka hor dhigto.',
    round: 'Wareeg',
    contract: 'Shuruud',
    wild: 'Xor',
    mostWilds: 'Xadka kooxdiiba',
    restored:
      'Shuruudaha wareegyada 1, 2, 4 iyo 6 way ka dhaawacmeen nuqulkayaga xeerarka, waxaana laga soo celiyay nuqul kale oo la daabacay.',
    limits:
      'Xadadka kaararka xorta ah ee la daabacay way ka lumeen nuqulkayaga. Kuwayagu waa inta ugu badan ee kaararka dabiiciga ah aqlabiyad uga reebta kooxda shuruudda.',
    offerTitle: 'Soo-bandhigidda',
    offer:
      'Kaarka ugu dambeeyay ee la tuuray waxaa loo soo bandhigaa qofka markiisa ah, dabadeed qof kasta dhanka bidix, ilaa mid iibsado. Iibsaduhu hal beeni ayuu dheriga ku ridaa, kaarkana wuu qaataa. Markiiba hal iibsi ayaa ugu badan, qofna kaar ma dhigo isagoon markiisii ahayn.',
    offerPicture: (cards) =>
      `Hal beeni wuxuu iibsadaa kaarka la tuuray${cards === 0 ? '' : ` iyo ${cards} kaar oo kaydka ah`}.`,
    taken:
      'Taasi waxay joojisaa soo-bandhigidda, iibsina kuma baxo; waad samayn kartaa xitaa haddii iibsigu kaa dhammaado.',
    skipped: 'Qofka iibsigu ka dhammaaday waa laga boodaa.',
    drawTitle: 'Qaadashada',
    draw: (cards, free) =>
      `Haddii aadan adigu iibsan${free ? ' ama qaadan kaarka la tuuray' : ''}, ${plural(cards, { one: 'hal kaar', other: '# kaar' })} ka qaado kaydka.`,
    swapped:
      'Samee ka hor intaadan tuurin, inta jeer ee aad doonto. Kaarka xorta ah isla markiiba waad isticmaali kartaa.',
    meldTitle: 'Dhigidda, haddii aad rabto',
    meld: 'Dhigiddaada ugu horreysa ee wareeggu waa inay shuruudda buuxisaa. Intaas kadib, isla markaasna, waxaad dhigi kartaa kooxo kale, kaararka aad doontana waad ku dari kartaa kooxaha qof kasta.',
    allAtOnce:
      'Shuruudda hal mar ayaa la wada dhigaa. Kooxaheedu way ka weynaan karaan inta la codsaday, kooxo kalena waa lala dhigi karaa.',
    layoffPicture: 'Ku-darid: Q afraad ayaa ku biiraya koox miiska taal.',
    discardTitle: 'Tuuridda',
    discard: 'Tuur hal kaar oo aad doonto. Taas ayaa markaaga ku dhammaanaya.',
    out: 'Marka gacantaadu madhato, dhigid, ku-darid ama tuurid kadib, waad baxday wareeggiina wuu dhammaaday.',
    stock: 'Marka kaydku dhammaado',
    restock:
      'Marka kaar laga rabo kayd madhan, baandhee kaararka la tuuray oo dhan, kan ugu sarreeya mooyee, si ay kayd cusub u noqdaan.',
    nobodyOut:
      'Haddii aan taas la oggolayn, ama aan wax la baandheeyo jirin, wareeggu wuxuu dhammaadaa iyadoon cidna bixin, dhibcahana sida caadiga ah ayaa loo tiriyaa.',
    scoring: 'Dhibcaha',
    score:
      'Dhammaadka wareegga, qof kastaa wuxuu tiriyaa dhibcaha kaararka gacantiisa, kaar kastana hal beeni ayuu dheriga ugu ridaa.',
    points: (points) => plural(points, { one: '# dhibic', other: '# dhibcood' }),
    example: (points, pennies) =>
      `Gacantani waa ${points}, waxayna bixisaa ${plural(pennies, { one: 'hal beeni', other: '# beeni' })}.`,
    values: 'Qiimaha kaararku wuu ka lumay nuqulkayaga, waxaana laga soo qaatay nuqul kale oo la daabacay.',
    notBuys: 'Beeniyada kaararka laga bixiyo iibsiga kama dhimaan.',
    winning: 'Guusha',
    win: 'Wareegga u dambeeya kadib, wadarta ugu yar ayaa guuleysata oo dheriga qaadata. Beeniyadu waa calaamado: lacag dhab ah lama isticmaalo.',
    ties: 'Kuwa siman guusha iyo dherigaba way qaybsadaan. Beeniyada soo hara mid mid ayaa loo siiyaa, sida kuraastu u kala horreeyaan.',
  },
} satisfies typeof en;
