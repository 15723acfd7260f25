import type en from './en.ts';

export default {
  unreadable: 'Faylka lama furi karin.',
  tooLarge: 'Faylku wuu ka weyn yahay xadka 20 MB.',
  empty: 'Faylku wuu madhan yahay.',
  seems: {
    picture: 'Kani wuxuu u eg yahay sawir.',
    pdf: 'Kani wuxuu u eg yahay PDF.',
    media: 'Kani wuxuu u eg yahay muuqaal ama cod la duubay.',
    document: 'Kani wuxuu u eg yahay dukumenti ama xaashi-xisaabeed.',
    archive: 'Kani wuxuu u eg yahay fayl la cadaadiyay, sida ZIP. Marka hore kala fur.',
    webPage: 'Kani wuxuu u eg yahay bog internet.',
    csv: 'Kani wuxuu u eg yahay shax xaashi-xisaabeed (CSV).',
    text: 'Kani wuxuu u eg yahay qoraal caadi ah.',
    other: 'Kani wuxuu u eg yahay fayl barnaamij kale.',
    rules: 'Kani waa xeerar guri, waxaana laga furaa “Xeerarka guriga” marka aad ciyaar diyaarinayso.',
    backup: 'Kani waa nuqul kayd ah, waxaana laga furaa “Nuqul kayd ah” ee dejinta.',
    pad: 'Kani waa buug dhibco, waxaana laga furaa “Buugga dhibcaha” ee bogga hore.',
    family: 'Kani waa fayl qoys, waxaana laga furaa halka bogga qoyska laga bilaabo.',
    json: 'Kani waa JSON, laakiin ma aha nooc uu Potluck kaydiyo.',
    record: 'Kani waa diiwaan ciyaareed, waxaana laga furaa “Dib-u-daawasho” ee bogga hore.',
  },
  wanted: {
    backup: 'Nuqulku waa faylka .json ee uu kaydiyo “Kaydi nuqul”.',
    rules: 'Xeerarka guriga waxaa laga furaa faylka .json ee uu kaydiyo “Fayl ahaan u kaydi”.',
    pad: 'Buugga dhibcuhu wuxuu u baahan yahay faylka .json ee ay kaydiyaan “U dhoofi Potluck (JSON)” ama “Dhoofi dhammaan”.',
    record: 'Dib-u-daawashadu waxay u baahan tahay diiwaan ciyaareed: faylka .json ee uu kaydiyo “Soo deji diiwaanka”.',
  },
  cutShort: 'Faylku ma aha JSON sax ah: goor hore ayuu go’ayaa.',
  notJsonAt: (line, column) => `Faylku ma aha JSON sax ah: eeg sadarka ${line}, tiirka ${column}.`,
  unknownGame: 'Waa ciyaar uusan Potluck aqoon.',
} satisfies typeof en;
