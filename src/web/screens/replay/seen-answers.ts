// Which items of reviews have had their answers shown in this tab.
import { signal } from '@preact/signals';
import type { GameRecord } from '../../../core/record.ts';
import { ownId } from '../puzzles/own-puzzles.ts';

const seen = signal<readonly string[]>([]);

export const isAnswerSeen = (record: GameRecord, index: number): boolean => seen.value.includes(ownId(record, index));

export function noteAnswerSeen(record: GameRecord, index: number): void {
  seen.value = [...seen.peek(), ownId(record, index)];
}
