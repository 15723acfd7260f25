// Parsers for flags' values: `.option('--port <n>', 'the port', wholeNumber(0, 65535))`. A bad value is a wrong call.
import { InvalidArgumentError } from 'commander';
import { WrongCall } from './failure.ts';

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

export const decimalNumber =
  (min: number, max: number) =>
  (text: string): number => {
    const value = /^(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
  };

export function requireSeat(seat: number, players: number): void {
  if (seat >= players) throw new WrongCall(`There is no seat ${seat}: seats are 0 to ${players - 1}`, 'bad-seat');
}
