// What is not needed until a round is under way, fetched as one.
export { Ending } from './ending.tsx';
export { ScoresDialog } from './scores-dialog.tsx';
