import { listWith } from '../../data/languages.ts';
import type en from './en.ts';

export default {
  title: 'Тұрақты тапсырыс',
  about: 'Бұл карталар раунд біткенше, сіз жоқта да сатып алынады. Тапсырысыңызды басқа ешкім көрмейді.',
  ranks: 'Не сатып алу керек',
  most: 'Ең көбі',
  noLimit: 'Шексіз',
  chooseRank: 'Мәнді таңдаңыз',
  buyAny: (ranks, most) => `Кез келген ${listWith('не')(ranks)} сатып алу${most ? `, ең көбі ${most}` : ''}`,
  stopRank: (rank) => `Енді сатып алмау: ${rank}`,
  stop: 'Тоқтату',
  given: (orders) => `Осы раундтағы тапсырысыңыз: ${orders}.`,
  stopped: 'Тұрақты тапсырысыңыз жоқ.',
  askMe: 'Сатып алуды сұрау',
  asks: { 'if-needed': 'Тұрарлық болса', 'if-useful': 'Сәйкес келсе', always: 'Әрқашан' },
  asksHelp: {
    'if-needed': 'Тек есті ойыншы сатып алуы мүмкін карталар. Басқасын алу үшін түртіңіз.',
    'if-useful': 'Еркін карталар, сізде бар мәндер және қосуға болатын карталар. Басқасын алу үшін түртіңіз.',
    always: 'Сатып алуға болатын әр карта.',
  },
} satisfies typeof en;
