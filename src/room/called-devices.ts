// The devices that a server calls when the table waits for a seat. They go wherever the seat goes, and end with its key.

import { requireSeat } from './commands.ts';
import { isPerson } from './is-person.ts';
import { refuse, type Transaction } from './transaction.ts';

export function setCalls(tx: Transaction, key: string, device: string, on: boolean): void {
  const seat = requireSeat(tx.room, key);
  if (on && !isPerson(tx.room.seats[seat])) refuse('bad-seat', 'A program gets no notifications');
  const isOn = tx.room.seats[seat]?.devices?.some(({ id }) => id === device) ?? false;
  if (on !== isOn) tx.emit({ type: 'calls', seat, device, on });
}
