import { listWith } from '../../data/languages.ts';
import type en from './en.ts';

const list = listWith('iyo');

export default {
  game: 'Ciyaarta',
  against: 'Ka soo horjeeda',
  opponents: { all: 'Dhammaan', people: 'Dad', other: 'Kuwo kale' },
  noGames: 'Ciyaar dhammee, halkan ayaadna ka arki doontaa guulahaaga, dhibcahaaga ugu fiican iyo ciyaartaada.',
  games: 'Ciyaaro',
  withHelp: (count) => `${count} caawimaad leh`,
  wins: 'Guulo',
  even: 'Sinnaan',
  evenIs: (wins) => `sinnaantu waa ${wins}`,
  streak: 'Isku xigta',
  longest: (count) => `ugu dheer ${count}`,
  winsChart: (games, won, even) =>
    `Jaantuska guulahaaga ${games} ciyaarood. Waxay gaaraan ${won}, sinnaantuna waa ${even}.`,
  latestCharted: (count) => `Jaantusku wuxuu muujinayaa ${count}-ka ciyaarood ee ugu dambeeyay.`,
  aboutEven: 'Sinnaantu waa inta aad ka badin lahayd dad kula siman: afartii ciyaaroodba mid, miis afar qof ah.',
  byLevel: 'Heer kasta',
  wonOf: (won, games) => `${won} guul, ${games} ciyaarood`,
  bestScores: 'Dhibcaha ugu fiican',
  play: 'Sida aad u ciyaarto',
  variant: 'Ciyaartoyda iyo xeerarka',
  givenAway: {
    points: 'dhibcood oo lumay 100-kii go’aanba',
    percent: 'dhibcood boqolkiiba oo fursadda guusha ka lumay 100-kii go’aanba',
  },
  overLatest: (count) => `Ciyaaraha ugu dambeeyay ee la qiimeeyay: ${count}.`,
  before: (rate) => `Ka hor waxay ahayd ${rate}.`,
  playChart: (games, first, last) =>
    `Jaantuska waxa kaa lumay ${games} ciyaarood. Wuxuu ka bilaabmaa ${first}, kuna dhammaadaa ${last}.`,
  botsGiveAway: 'Bot-yada waxaa ka luma qiyaastii:',
  noReviews: 'Tani waxay soo baxdaa marka la qiimeeyo ciyaar aan talo iyo ka-noqosho lahayn.',
  aboutPlay:
    'Inta ay yar tahay ayay fiican tahay. Tababaruhu go’aan kasta wuxuu ku miisaamaa wixii aad arki kartay, markaa kaarar fiican ama xun wax weyn ma beddelaan.',
  reviewing: 'Tababaruhu wuu qiimeynayaa…',
  earned: {
    wins: (level) => `Heerka ${level} waxaad ka badisaa in ka badan qaybtaada. Diyaar ma u tahay heerka xiga?`,
    play: (level) => `Go’aannadaadu way ka fiican yihiin kuwa heerka ${level}. Diyaar ma u tahay heerka xiga?`,
  },
  playLevel: (level) => `Ciyaar heerka ${level}`,
  daily: {
    days: 'Maalmo',
    matched: (days) => `Maalmaha aad Khabiirka la simantay ama ka fiicnayd: ${days}.`,
    open: 'Qaybinta maanta',
  },
  whatCounts: 'Ciyaaraha la tiriyo',
  counting: [
    'Ciyaarta waa la tiriyaa haddii aad dhammaysay, adigoo qalabkan keligaa ku ah. Guul la wadaago waa la qaybiyaa. Ciyaaraha dib-u-daawasho laga tijaabiyay, ama qaybinta qof kale, waa tababar.',
    'Ciyaar talo ama ka-noqosho leh waxaa loo tiriyaa ciyaar iyo guul. Ma dhigto dhibcaha ugu fiican, ma dheereyso guulaha isku xiga, kumana jirto sida aad u ciyaarto.',
    'Dhibcaha iyo ciyaarta waxaa la isbarbar dhigaa oo keliya ciyaaraha isku xeerar iyo isku tiro ciyaartoy ah.',
  ],
  backup: 'Nuqul kayd ah',
  private: 'Waxaas oo dhan biraawsarkaaga ayay ku harayaan.',
  last: {
    title: 'Ciyaartii u dambeysay',
    youWon: 'Waad guuleysatay!',
    wonBy: (names) => `Guusha: ${list(names)}`,
    endedEarly: 'goor hore ayaa la joojiyay',
    score: (score) => `dhibcahaaga: ${score}`,
    found: (count) =>
      count === 0 ? 'Tababaruhu ma helin qalad cad.' : `Tababaruhu wuxuu helay ${count} tallaabo oo wax laga barto.`,
    review: 'Qiimeyn',
    again: 'Mar kale ciyaar',
  },
} satisfies typeof en;
