import type en from './en.ts';

export default {
  title: 'Qalabkan',
  offline: {
    ready: 'Diyaar ayuu u yahay in internet la’aan lagu ciyaaro.',
    fetching: 'Weli diyaar uma aha internet la’aan. Wax yar ku sii xirnow internetka.',
    failed: 'Diyaar uma aha internet la’aan: soo dejintu ma dhammaan. Mar kale ayaa la isku dayi doonaa.',
    insecure: 'Ciyaarta internet la’aanta ah waxay u baahan tahay cinwaan ku bilaabma https.',
    unavailable: 'Biraawsarkani uma oggola Potluck inuu internet la’aan shaqeeyo.',
  },
  kept: 'Biraawsarkani wuxuu oggolaaday inuu hayo buugaagtaada dhibcaha iyo kuraastaada.',
  mayErase: 'Biraawsarkani wuu tirtiri karaa buugaagtaada dhibcaha iyo kuraastaada haddii boosku yaraado.',
  erasesSoon: 'Safari wuxuu tirtiraa buugaagtaada dhibcaha iyo kuraastaada haddii aadan 7 maalmood soo booqan.',
  copies: 'Si aysan u lumin, kaydi nuqul.',
  addByHand:
    'Ama Potluck ku dar shaashadda hore, halkaas oo lagu hayo: taabo “Share”, kadibna “Add to Home Screen” (Mac-ga, “Add to Dock”). Halkaas isagoo madhan ayuu ka bilaabmaa, markaa nuqulkaaga soo geli.',
  backup: 'Nuqul kayd ah',
  openLink: 'Fur linki la koobiyay',
  add: 'Ku dar shaashadda hore',
} satisfies typeof en;
