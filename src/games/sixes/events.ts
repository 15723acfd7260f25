import type { CommonEvent, Report } from '../../core/events.ts';
import type { SixesBoardView } from './board-view.ts';

export type SixesEvent =
  | CommonEvent<SixesBoardView>
  | { readonly type: 'played'; readonly seat: number; readonly card: string }
  /** It is `free` for a seat with no chips. It is `optional` if the rules let the seat pass whatever it held. */
  | { readonly type: 'passed'; readonly seat: number; readonly free: boolean; readonly optional?: true };

export type SixesReport = Report<SixesEvent>;
