import type en from './en.ts';

export default {
  title: 'Ciyaaraha halkan waxay ku ekaadaan qalabkan',
  why: 'Potluck-gan ma laha server, sidaas darteed taleefanno badan hal miis iskuma keeni karo. Waxaad la ciyaari kartaa botyada, qalabkan isu dhiibi kartaan, ama dhibcaha u qori kartaa turub dhab ah.',
  linkTitle: 'Linkigan halkan lagama furi karo',
  linkWhy:
    'Wuxuu tagayaa ciyaar onlayn ah, Potluck-ganna server uma laha. Qofkii kuu soo diray weydii link cusub. Inta ka horreysa, la ciyaar botyada ama qalabkan isu dhiiba.',
  playHere: 'Ku ciyaar qalabkan',
} satisfies typeof en;
