import type en from './en.ts';

export default {
  keepCopy: 'Nuqul hayso',
  exportWhy:
    'Hal fayl ayaa haya xubnaha, dejinta iyo ciyaar kasta oo dhammaatay. Server kasta oo Potluck ah wuu soo gelin karaa. Wax link ah kuma jiraan, sidaas darteed cidna halkan uma furo.',
  export: 'Dhoofi qoyska',
  csv: 'Kala-horreynta oo shax ah (CSV)',
  import: 'Soo geli qoys',
  importWhy:
    'Qoys ka soo rar server kale, isaga oo wata ciyaarihiisa oo dhan. Waxaad u baahan tahay faylka uu kaydiyo “Dhoofi qoyska”, oo ku jira dejintiisa.',
  chooseFile: 'Dooro faylka',
  holds: (members, games) => `Xubno: ${members}. Ciyaaro dhammaaday: ${games}.`,
  whoAreYou: 'Xubintee ayaad tahay?',
  choose: 'Dooro…',
  others:
    'Adiga ayaa noqonaya qabanqaabiyaha. Dadka kale u dir linkiga cusub ee qoyska: mid kasta wuxuu codsadaa in magaciisa lagu soo geliyo, adiguna waad oggolaataa.',
  bringIn: 'Soo geli',
  sent: (sent, games) => `Ciyaaraha la diray: ${sent} / ${games}. Boggan ha xirin.`,
  columns: {
    game: 'Ciyaar',
    name: 'Ciyaaryahan',
    played: 'La ciyaaray',
    won: 'Guulo',
    averageScore: 'Celceliska dhibcaha',
    penniesWon: 'Senti la helay',
    penniesLost: 'Senti la waayay',
    streak: 'Guulo isku xiga',
    bestStreak: 'Guulaha ugu badan ee isku xiga',
    withBots: 'Bot-yo la socda',
    withStandIn: 'Bot ayaa beddelay',
    endedEarly: 'Goor hore dhammaaday',
  },
} satisfies typeof en;
