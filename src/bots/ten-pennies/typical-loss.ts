/** What each of the page's levels gives away in 100 decisions of the standard game. `npm run bench -- measure` checks it. */
export const TYPICAL_LOSS = { random: 600, casual: 60, strong: 8, expert: 0 };
