import type en from './en.ts';

export default {
  asks: (name) => `${name} осы жүрісті қайтаруды сұрайды.`,
  youAsk: 'Жүрісіңізді қайтаруды сұрадыңыз.',
  waitingFor: (names) => `Келісімі күтілуде: ${names}.`,
  allow: 'Рұқсат',
  refuse: 'Қала берсін',
  drop: 'Керек емес',
} satisfies typeof en;
