/** What each of the page's levels gives away in 100 decisions of the standard game. `npm run bench -- measure` checks it. */
export const TYPICAL_LOSS = { random: 700, casual: 40, strong: 5, expert: 1 };
