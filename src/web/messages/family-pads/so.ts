import type en from './en.ts';

export default {
  realCards: 'Turub dhab ah',
  keepScore: (game) => `Qor dhibcaha: ${game}`,
  inRound: (game, round) => `${game} · wareegga ${round}`,
  follow: 'La soco',
  guest: 'Marti',
  seeResult: 'Eeg natiijada',
  openOwn: 'Ku fur buugga qalabkan',
  seeThere: 'Halkaas ka eeg',
  sending: (family) => `Waxaa loo dirayaa ${family}…`,
  followed: (family) => `${family} way la socon karaan ciyaartan.`,
  counted: (family) => `Ciyaartani waxay ku jirtaa kala horreynta ${family}.`,
  reopened: (family) => `Ilaa ay mar kale dhammaato, ${family} waxay ciyaartan u tirinayaan mid goor hore la joojiyay.`,
  struck: (family) => `Qabanqaabiye ka tirsan ${family} ayaa ciyaartan tirtiray.`,
  behind: (family) => `${family} waxay hayaan nuqulka ciyaartan ee qalab kale.`,
  unsent: (family) => `Halkan ayay ku kaydsan tahay. Waxaa loo diri doonaa ${family} marka xiriir jiro.`,
  notMember: (family) =>
    `Ciyaartan waxaa leh ${family}. Waa la diri doonaa markaad halkan bogga qoyska ka furto adigoo xubin ah.`,
  refused: (family, why) =>
    `${family} ma qaadan karin ciyaartan, sidaas darteed halkan oo keliya ayay ku kaydsan tahay. (${why})`,
} satisfies typeof en;
