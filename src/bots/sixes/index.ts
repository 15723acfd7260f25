export { casual, pageCasual } from './casual.ts';
export { expert } from './expert.ts';
export { explain } from './explain.ts';
export { pageStrong, strong } from './strong.ts';
