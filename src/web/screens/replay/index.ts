// What another screen needs to replay a game, fetched as one.
import './replay.css';

export { Timeline } from './timeline.ts';
export { Viewer } from './viewer.tsx';
