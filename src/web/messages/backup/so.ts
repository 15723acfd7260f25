import type en from './en.ts';

export default {
  title: 'Nuqul kayd ah',
  exportTitle: 'Wax walba hal fayl ku kaydi',
  exportAbout:
    'Ciyaarahaaga dhammaaday iyo horumarkaaga, ciyaaraha socda, buugaagta dhibcaha, xeerarka, dejinta, kuraasta iyo qoysaska. Meel ammaan ah ku hay, ama qalab kale ka fur.',
  keys: 'Faylku wuxuu hayaa furayaasha kuraastaada iyo qoysaskaaga. Qofkii haysta magacaaga ayuu ku ciyaari karaa, markaa cidna ha la wadaagin.',
  export: 'Kaydi nuqul',
  exported: {
    saved: 'Nuqulku wuxuu ku jiraa waxyaabaha aad soo dejisay.',
    partial:
      'Nuqulka waa la kaydiyay, laakiin biraawsarkani ma furin taariikhdiisa, markaa ciyaaro dhammaaday way ka maqnaan karaan.',
    tooLarge:
      'Nuqulka waa la kaydiyay, laakiin wuu ka weyn yahay in la soo geliyo. Tirtir ciyaaro hore, oo mid kale kaydi.',
  },
  importTitle: 'Soo geli nuqul',
  importAbout: (megabytes) =>
    `Waxaa lagu daraa waxa halkan yaal: waxba ma lumaan, mana labanlaabmaan. Meeshii qalabkani kursi ku leeyahay, kaas ayuu haysanayaa. Xadku waa ${megabytes} MB.`,
  choose: 'Dooro nuqul',
  holds: {
    finished: 'Ciyaaro dhammaaday',
    inPlay: 'Ciyaaro socda',
    daily: 'Qaybinno maalinle ah',
    puzzles: 'Halxiraalayaal la isku dayay',
    pads: 'Buugaagta dhibcaha',
    families: 'Qoysas',
  },
  import: 'Ku dar qalabkan',
  imported: (games) => `Nuqulka waa lagu daray. Ciyaaraha dhammaaday ee cusub: ${games}.`,
  nothingNew: 'Qalabkani horay ayuu u hayay wax kasta oo nuqulka ku jira.',
  faults: {
    tooLarge: (megabytes) => `Faylku wuu ka weyn yahay xadka ${megabytes} MB.`,
    newer: 'Nuqulkani wuxuu ka yimid Potluck ka cusub. Bogga dib u soo rar si uu u cusboonaado, oo mar kale isku day.',
    damaged: (part) => `Qayb nuqulkan ka mid ah way kharriban tahay, ama waxay ka timid Potluck ka cusub: ${part}.`,
    full: 'Biraawsarkani boos uma hayo nuqulka.',
    refused: 'Biraawsarkani uma oggola Potluck inuu nuqulka kaydiyo. Sababtu waxay noqon kartaa daaqad qarsoodi ah.',
    nothingChanged: 'Waxba lama beddelin.',
  },
} satisfies typeof en;
