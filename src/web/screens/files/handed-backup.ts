import { signal } from '@preact/signals';
import type { Refused } from '../../../core/refusal.ts';
import { navigate } from '../../data/router.ts';

/** A backup that was given to another screen, until the backup screen takes it. */
export const handedBackup = signal<File | null>(null);

/** Goes to the backup screen with a file, if it was refused for being a backup. */
export function handOverBackup(file: File, { details }: Refused): boolean {
  if (details.seems !== 'backup') return false;
  handedBackup.value = file;
  navigate('#/backup');
  return true;
}
