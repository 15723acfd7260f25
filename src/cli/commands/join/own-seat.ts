// Takes a seat or takes one back, and gives it up.
import { causeOf, Failure } from '../../failure.ts';
import { complain } from '../../terminal/output.ts';
import type { TableAddress } from './invitation.ts';
import { holdsSeat, leaveTable, sitDown } from './requests.ts';
import { SeatFile } from './seat-file.ts';

export interface SeatWish {
  readonly name: string;
  /** Whether the name was asked for. If not, a seat that was left under any name will do. */
  readonly named: boolean;
  /** From a private link. */
  readonly token: string | null;
  readonly contribution: string;
}

export interface OwnSeat {
  readonly token: string;
  /** Whether it was held before, and so the contribution was not given. */
  readonly returning: boolean;
  /** For a seat that has no more to play. */
  forget(): void;
  /** Says what has become of the seat. */
  leave(): Promise<string>;
}

const COME_BACK = 'Run the command again to take it back.';

async function heldToken(address: TableAddress, file: SeatFile, wish: SeatWish): Promise<string | null> {
  const token = wish.token ?? file.claim(wish.name, wish.named);
  if (token === null || (await holdsSeat(address, token))) return token;
  if (wish.token !== null)
    throw new Failure('bad-token', "That private link holds no seat. Use the table's invitation");
  file.remove();
  return heldToken(address, file, wish);
}

/** Throws `Failure` or `Refused`. */
export async function takeSeat(address: TableAddress, wish: SeatWish): Promise<OwnSeat> {
  const file = new SeatFile(address);
  const held = await heldToken(address, file, wish);
  const token = held ?? (await sitDown(address, wish.name, wish.contribution));
  try {
    // A private link brings its own token each time.
    if (wish.token === null) file.save({ name: wish.name, token });
  } catch (error) {
    const link = `${address.home}#/t/${address.id}?seat=${token}`;
    complain(`Cannot save the seat: ${causeOf(error)}.\nTo have it again, join "${link}".`);
  }
  return {
    token,
    returning: held !== null,
    forget: () => file.remove(),
    async leave() {
      try {
        await leaveTable(address, token);
        if (await holdsSeat(address, token)) return `A stand-in has the seat. ${COME_BACK}`;
      } catch {
        return `The server did not answer, so the seat shows as away. ${COME_BACK}`;
      }
      file.remove();
      return 'Left the table.';
    },
  };
}
