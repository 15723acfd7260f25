import type en from './en.ts';

export default {
  howToPlay: 'Sida loo ciyaaro',
  carryOnLater: 'Tag bogga hore, hadhow sii wad',
  end: 'Dhammee ciyaarta',
  endTitle: 'Hadda ma la dhammeeyaa ciyaarta?',
  endText: 'Qofka hadda hoggaaminaya ayaa guuleysanaya. Kala-horreynta iyo diiwaanka waa la hayaa.',
  notEnded: 'Ciyaarta lama dhammayn karo. Mar kale isku day.',
  noGame: 'Halkan ciyaar ma jirto',
  noGameWhy: {
    missing:
      'Ciyaartan waa la tirtiray, ama biraawsar kale ayaa laga bilaabay. Ciyaaraha bootyada waxay ku haraan qalabkii laga bilaabay.',
    damaged: 'Ciyaartan kaydsan way dhaawacan tahay, ama waxay ka timid Potluck ka cusub kan.',
  },
  gameOver: 'Ciyaartani way dhammaatay',
  gameOverWhy: 'Diiwaankeeda waa la hayaa, markaa dib ayaad u eegi kartaa.',
} satisfies typeof en;
