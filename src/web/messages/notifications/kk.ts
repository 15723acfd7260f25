import type en from './en.ts';

export default {
  titles: {
    opened: 'Отбасы үстелі ашылды',
    start: 'Ойын басталды',
    turn: 'Сіздің кезегіңіз',
    offer: 'Сізге карта ұсынылды',
    clock: 'Уақытыңыз бітіп барады',
  },
  news: 'Үстеліңізде жаңалық бар',
  about: (game, names) => (names.length > 0 ? `${game}: сіз және ${names.join(', ')}` : game),
} satisfies typeof en;
