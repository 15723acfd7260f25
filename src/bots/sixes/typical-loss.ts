/** What each of the page's levels gives away in 100 decisions of the standard game. `npm run bench -- measure` checks it. */
export const TYPICAL_LOSS = { random: 100, casual: 75, strong: 40, expert: 1 };
