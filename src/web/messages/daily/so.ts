import { pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('so');

export default {
  title: 'Qaybinta maalinta',
  titleFor: (game) => `${game}: qaybinta maalinta`,
  about: 'Hal wareeg, oo maanta qof walba isku kaarar iyo isku bootas yahay.',
  aim: {
    'ten-pennies': 'Dhig laba kooxood oo saddex ah, dhibcaha kuu harana yaree. Saddex jeer ayaad iibsan kartaa.',
    sixes: 'Marka hore bax si aad dheriga u qaadato, oo ku dhammee jibab badan.',
  },
  firstCounts: 'Isku dayga koowaad ayaa la tiriyaa. Talo iyo ka noqosho ma leh.',
  play: 'Ciyaar qaybinta maanta',
  carryOn: 'Sii wad',
  learn: 'Marka hore baro ciyaarta',
  finishEarlier: (date) => `Dhammee wareeggaagii ${date}`,
  notYet: 'Maalintan weli lama gaarin.',
  missed: 'Qaybinta maalintan ma aadan ciyaarin. Weli tababar ahaan waad u ciyaari kartaa.',
  todays: 'Qaybinta maanta',
  damaged: 'Wareeggan waa la kaydiyay, laakiin lama akhrin karo.',
  startAgain: 'Dib u bilow',
  seeExpert: 'Arag natiijada Khabiirka',
  seeResult: 'Arag natiijadaada',
  streak: (days) => `Isku xigxiga: ${plural(days, { one: 'hal maalin', other: '# maalmood' })}`,
  best: (days) => `Ugu badnaa: ${days}`,
  playedToday: 'Maanta waad ciyaartay',
  earlier: 'Maalmihii hore',
  more: 'Muuji kuwo kale',

  firstTry: 'Isku daygaagii koowaad',
  expert: 'Khabiir',
  expertPlaying: 'Kaararkaaga ayuu ciyaarayaa…',
  score: {
    'ten-pennies': (count) => plural(count, { one: 'hal dhibic', other: '# dhibcood' }),
    sixes: (count) => plural(count, { one: 'hal jib', other: '# jib' }),
  },
  place: (place, players) => `kaalinta ${place} / ${players}`,
  wentOut: 'kaar ma harin',
  cardsLeft: (count) => plural(count, { one: 'hal kaar ayaa haray', other: '# kaar ayaa haray' }),
  ahead: 'Khabiirka ka horreeya!',
  level: 'Khabiirka la siman',
  behind: 'Khabiirka ka dambeeya',
  botsVersion: (version) => `Bootaska: nooca ${version}`,
  otherBots: (then, now) =>
    `Waxaad la ciyaartay nooca ${then} ee bootaska. Kuwa maanta waa nooca ${now}, si kalena way u ciyaari karaan. Natiijadaadu waa sideedii.`,
  expertsBots: (version) => `Wareegga Khabiirka waxaa lagu ciyaaray nooca ${version} ee bootaska.`,
  noMoves: 'Tallaabooyinka wareeggan hadda halkan ma yaalliin.',
  watchOwn: 'Daawo kaaga',
  watchExpert: 'Daawo Khabiirka',

  parted: 'Meesha aad ku kala leexateen',
  neverParted: 'Meelna: waxaad u ciyaartay sida Khabiirka.',
  agreed: (same, choices) => `Khabiirku wuu kugu raacay ${same} ka mid ah ${choices} doorasho.`,
  parting: (number, all) => `Farqiga ${number} / ${all}`,
  why: 'Sababta:',
  previous: 'Farqigii hore',
  next: 'Farqiga xiga',

  practise: 'Tababaro',
  practiseAgain: 'Mar kale tababaro',
  isPractice: 'Tababar: isku daygan lama tiriyo.',
  practiceScore: (now, first) => `Tababar: ${now}. Isku daygaagii koowaad waa sidiisii: ${first}.`,

  share: 'La wadaag natiijadaada',
  copy: 'Koobi garee natiijada',
  givesNothingAway: 'Sadarradani ma sheegaan kaar ama tallaabo.',
  shareWithFamily: 'Wadaag natiijooyinkayga maalinlaha ah, oo arag kuwa dadka kale',
  aboutFamily:
    'Qoysku wuxuu hayaa toddobadaada maalmood ee u dambeeyay, xitaa faylka la dhoofiyo. Haddii aad damiso waa la tirtiraa.',
  nobodyYet: 'Weli cidna natiijo ma wadaagin.',
} satisfies typeof en;
