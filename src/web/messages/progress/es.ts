import { listWith, pluralIn } from '../../data/languages.ts';
import type en from './en.ts';

const plural = pluralIn('es');
const list = listWith('y');

export default {
  game: 'Juego',
  against: 'Contra',
  opponents: { all: 'Todos', people: 'Personas', other: 'Otros' },
  noGames: 'Termina una partida y aquí verás tus victorias, tus mejores puntuaciones y tu juego.',
  games: 'Partidas',
  withHelp: (count) => `${count} con ayuda`,
  wins: 'Victorias',
  even: 'Lo normal',
  evenIs: (wins) => `lo normal es ${wins}`,
  streak: 'Racha',
  longest: (count) => `la mejor: ${count}`,
  winsChart: (games, won, even) =>
    `Gráfico de tus victorias en ${games} partidas. Llegan a ${won}, y lo normal es ${even}.`,
  latestCharted: (count) => `El gráfico muestra las últimas ${count} partidas.`,
  aboutEven: 'Lo normal es lo que ganarías entre iguales: una partida de cada cuatro, en una mesa de cuatro.',
  byLevel: 'Por nivel',
  wonOf: (won, games) => `Ganadas: ${won} de ${games}`,
  bestScores: 'Mejores puntuaciones',
  play: 'Qué tal juegas',
  variant: 'Jugadores y reglas',
  givenAway: {
    points: 'puntos regalados en 100 decisiones',
    percent: 'puntos porcentuales de probabilidad de ganar regalados en 100 decisiones',
  },
  overLatest: (count) =>
    plural(count, { one: 'En tu última partida analizada.', other: 'En tus últimas # partidas analizadas.' }),
  before: (rate) => `Antes eran ${rate}.`,
  playChart: (games, first, last) => `Gráfico de lo que regalaste en ${games} partidas. Va de ${first} a ${last}.`,
  botsGiveAway: 'Los bots regalan más o menos:',
  noReviews: 'Esto aparece cuando se ha analizado una partida sin pistas ni deshacer.',
  aboutPlay:
    'Cuanto menos, mejor. El entrenador valora cada decisión según lo que podías ver, así que las cartas buenas o malas cuentan poco.',
  reviewing: 'El entrenador está analizando…',
  earned: {
    wins: (level) => `Ganas más de lo normal contra el nivel ${level}. ¿Pasas al siguiente?`,
    play: (level) => `Decides mejor que los bots del nivel ${level}. ¿Pasas al siguiente?`,
  },
  playLevel: (level) => `Jugar en nivel ${level}`,
  daily: {
    days: 'Días',
    matched: (days) => `Días en que igualaste o superaste a Experto: ${days}.`,
    open: 'El reparto de hoy',
  },
  whatCounts: 'Qué partidas cuentan',
  counting: [
    'Una partida cuenta si la jugaste hasta el final, sin nadie más en este dispositivo. Una victoria compartida se reparte. Las partidas probadas desde una repetición, o con el reparto de otra persona, son práctica.',
    'Una partida con pistas o con deshacer cuenta como jugada y como ganada. No marca mejor puntuación, no alarga la racha y no entra en qué tal juegas.',
    'Las puntuaciones y el juego solo se comparan entre partidas con las mismas reglas y el mismo número de jugadores.',
  ],
  backup: 'Copia de seguridad',
  private: 'Todo esto se queda en tu navegador.',
  last: {
    title: 'Última partida',
    youWon: '¡Ganaste!',
    wonBy: (names) => `Victoria: ${list(names)}`,
    endedEarly: 'terminada antes de tiempo',
    score: (score) => `tu puntuación: ${score}`,
    found: (count) =>
      count === 0
        ? 'El entrenador no vio ningún error claro.'
        : plural(count, {
            one: 'El entrenador vio # jugada de la que aprender.',
            other: 'El entrenador vio # jugadas de las que aprender.',
          }),
    review: 'Análisis',
    again: 'Jugar otra vez',
  },
} satisfies typeof en;
