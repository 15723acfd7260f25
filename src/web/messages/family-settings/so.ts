import type en from './en.ts';

export default {
  youAre: (name) => `Waxaad tahay ${name}`,
  renew: {
    title: 'Samee linki gaar ah oo cusub',
    text: 'Linkigaagii hore iyo qalabkaaga kale way joogsanayaan. Qalabkani wuxuu haynayaa booskaaga iyo kuraastaada.',
    action: 'Samee',
  },
  renewed: 'Waxaad leedahay linki gaar ah oo cusub. Ku kaydi meeshii kii hore.',
  leave: {
    title: 'Ka bax qoyska',
    text: 'Waxaad waayaysaa kuraastaada, waxaadna ku soo laaban kartaa qof cusub ahaan oo keliya. Ciyaarahaagii dhammaaday way harayaan.',
    action: 'Ka bax',
  },
  organiser: 'Qabanqaabiye',
  noDevice: 'Qalab ma leh',
  name: 'Magac',
  add: {
    title: 'Ku dar qof aan qalab lahayn',
    text: 'Ciyaarihiisa turubka dhabta ah waxay ku jiraan kala horreynta. Haddii uu qalab helo, qabanqaabiye ayaa soo gelin kara.',
    action: 'Ku dar',
  },
  rename: 'Magaca beddel',
  promote: 'Ka dhig qabanqaabiye',
  promoteText: (name) =>
    `${name} ayaa awood u yeelanaya soo gelinta qalabka, beddelka iyo saarista xubnaha, sixidda ciyaaraha iyo tirtiridda qoyska. Adigu qabanqaabiye ayaad ahaanaysaa ilaa aad doorka iska dhigto.`,
  demote: 'Ka qaad doorka qabanqaabiyaha',
  demoteText: (name) => `Xubinnimada ${name} way sii jiraysaa. Qabanqaabiye keliya ayaa doorka u celin kara.`,
  merge: 'Ku dar xubin kale',
  mergeText: (name) =>
    `Waa qof laba jeer ku soo biiray. Xubinta aad doorato magaceeda ayay haysanaysaa, waxayna helaysaa ciyaaraha, kuraasta, qalabka iyo doorka ${name}. Dib looma celin karo.`,
  samePersonAs: (name) => `${name} waa isla qofka ah`,
  mergeAction: 'Isku dar',
  remove: 'Qoyska ka saar',
  removeText: (name) =>
    `Booska iyo kuraasta ${name} way baxayaan. Ciyaarihii dhammaaday way harayaan. Dib looma celin karo. Si aan qof cusub ahaan loogu soo laaban, beddel linkiga qoyska ka dib.`,
  organising: 'Qabanqaabiyeyaasha',
  usualGame: 'Ciyaarta iyo xeerarka caadiga ah',
  renameFamily: 'Beddel magaca qoyska',
  timeZone: 'Isticmaal aaggayga waqtiga',
  timeZoneText: (old, own) =>
    `Aagga waqtiga qoyska ayaa go’aamiya sannadka ciyaartu ka tirsan tahay. Wuxuu ka beddelmayaa ${old} una beddelmayaa ${own}.`,
  replaceLink: {
    title: 'Beddel linkiga qoyska',
    text: 'Cidina linkigii hore kuma soo biiri karto. Xubnuhu way harayaan, calaamadahooda iyo linkiyadooda gaarka ahina way shaqaynayaan.',
    action: 'Beddel',
  },
  linkReplaced: 'Linkiga waa la beddelay. Kan cusub wuxuu ku jiraa “Qof casuun”.',
  closeTable: {
    title: 'Xir miiska',
    text: 'Miis aan bilaaban waa la bannaynayaa. Ciyaar socota goor hore ayaa la joojinayaa, lamana sii wadi karo.',
    action: 'Xir',
  },
  delete: {
    title: 'Tirtir qoyska',
    text: 'Xubnihiisa, ciyaarihiisa iyo kala horreyntiisa qof walba waa laga tirtirayaa. Dib looma celin karo.',
    action: 'Tirtir',
  },
  deleteSure: (family) => `Haa, weligeed tirtir ${family}`,
} satisfies typeof en;
