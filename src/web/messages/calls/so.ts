import type en from './en.ts';

export default {
  title: 'Ogeysiisyada',
  callMe: 'Ii sheeg marka ay markayga tahay',
  about:
    'Miisaska onlaynka ah ee aadan eegayn. Sidoo kale marka ciyaartu bilaabato, iyo ka hor inta uusan waqtigaagu dhammaan.',
  question: 'Ma rabtaa ogeysiis marka ciyaartu bilaabato, iyo marka ay markaaga tahay?',
  shortQuestion: 'Ma laguu sheegaa markaaga?',
  accept: 'I ogeysii',
  notNow: 'Hadda maya',
  turningOn: 'Waa la shidayaa…',
  turnedOn: 'Ogeysiisyadu waa shidan yihiin. Saacadaha aamusnaanta waxay ku jiraan liiska.',
  notAllowed: 'Biraawsarkaagu waa inuu marka hore oggolaadaa ogeysiisyada. Mar kale isku day, oo dooro “Allow”.',
  failed: 'Biraawsarkani ma dejin karin ogeysiisyada. Hubi xiriirkaaga, oo mar kale ku day daaqad aan qarsoodi ahayn.',
  unsent: 'Serfarku weli ma hayo doorashooyinkaagii u dambeeyay. Mar kale ayaa la diri doonaa.',
  quietHours: 'Saacadaha aamusnaanta',
  from: 'Laga bilaabo',
  to: 'Ilaa',
  quietAbout: 'Haddii ay weli markaaga tahay kadib, markaas ayaa laguu sheegi. Saacadda markuna way soconaysaa.',
  obstacles: {
    insecure: 'Ogeysiisyadu waxay u baahan yihiin cinwaan ka bilaabma https, serfarkanina ma laha.',
    oldIos: 'Ogeysiisyadu waxay u baahan yihiin iOS 16.4 ama ka dambe.',
    homeScreen: 'iPhone ama iPad, Potluck waa inuu marka hore ku jiraa shaashadda hore.',
    unsupported: 'Biraawsarkani ma muujin karo ogeysiisyada Potluck.',
    blocked: 'Ogeysiisyada Potluck waa la xannibay. Ka oggolow dejinta biraawsarka ama taleefanka.',
    serverOff: 'Serfarkani ogeysiisyo ma diro.',
  },
  showHow: 'I tus sida',
  homeScreen: 'Shaashadda hore',
  steps: [
    'Boggan joog, oo taabo badhanka “Share” ee biraawsarka.',
    'Dooro “Add to Home Screen”.',
    'Potluck ka fur astaantiisa cusub. Kuraastaadu way ku raacayaan.',
    'Halkaas ka taabo “I ogeysii”.',
  ],
  ifNoSeat: (button) =>
    `Haddii kuraastaadu halkaas ka maqan yihiin, ama aad hore u haysatay astaanta, koobi garee linkigan. Abka dhexdiisa, ka taabo “${button}” bogga hore hoostiisa.`,
  keepPrivate: 'Boggan cidna ha u dirin: qofkii linkigiisa haysta ayaa adiga kuu ciyaari kara.',
  pasteLink: 'Ku dheji linkiga',
  pasteAbout: 'Casuumaad, ama linkiga kuraastaada ka keena biraawsarka.',
  notALink: 'Kaasi ma aha linki miis ama kuraastaada.',
  bring: 'Fur',
} satisfies typeof en;
