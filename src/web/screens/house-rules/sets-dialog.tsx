import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseJsonFile } from '../../../core/json-file.ts';
import { Refused } from '../../../core/refusal.ts';
import type { GameId } from '../../../games/index.ts';
import { makeRulesFile, type NamedRules, readRulesFile } from '../../../games/rules-file.ts';
import { t as files } from '../../messages/files/index.ts';
import { t } from '../../messages/rule-sets/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/controls/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { explainFile } from '../files/explain-file.ts';
import { FileButton } from '../files/open-file.tsx';
import { readBytes } from '../files/read-bytes.ts';
import { saveFile } from '../files/save-file.ts';
import { CopyLink } from '../online/copy-link.tsx';
import { KeepDialog } from './keep-dialog.tsx';
import { deleteSet, fitSetName } from './keep-sets.ts';
import { rulesAddress } from './rules-link.ts';
import type { RuleSet } from './use-rule-sets.ts';

export interface SetsDialogProps {
  readonly game: GameId;
  readonly players: number;
  readonly chosen: RuleSet;
  /** The name that the chosen rules travel under. */
  readonly name: string;
  readonly onKept: (set: NamedRules) => void;
  readonly onDeleted: () => void;
  readonly onClose: () => void;
}

function explain(refused: Refused): string {
  if (refused.code === 'other-game') return t.otherGame(shell.games[refused.details.game as GameId]);
  if (refused.code === 'rules-format') return t.newerFile;
  if (refused.code === 'bad-rules') return `${t.noRules} ${files.wanted.rules}`;
  return explainFile(refused, 'rules') ?? refused.message;
}

/** What can be done with the chosen rules: send, print, save, rename or delete them, or open others from a file. */
export function SetsDialog({ game, players, chosen, name, onKept, onDeleted, onClose }: SetsDialogProps): JSX.Element {
  const [asking, setAsking] = useState<'rename' | 'delete' | NamedRules | null>(null);
  const [fault, setFault] = useState('');
  const { kept, rules } = chosen;
  const address = rulesAddress(game, players, { name, rules });
  const link = new URL(address, location.href).href;
  const fileName = `${[game, ...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), 'rules'].join('-')}.json`;
  const stopAsking = (): void => setAsking(null);

  async function open(file: File): Promise<void> {
    try {
      const set = readRulesFile(parseJsonFile(await readBytes(file)), game);
      setFault('');
      setAsking({ ...set, name: fitSetName(set.name) });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setFault(`${t.cannotOpen(file.name)} ${explain(error)}`);
    }
  }

  function keptOne(set: NamedRules): void {
    onKept(set);
    onClose();
  }

  function remove(set: NamedRules): void {
    deleteSet(game, set.name);
    onDeleted();
    onClose();
  }

  return (
    <Dialog title={name || chosen.name} onClose={onClose} closeLabel={shell.close}>
      <div class="stack rule-set-actions">
        <CopyLink link={link} label={t.link}>
          {'share' in navigator && (
            <Button icon="share" onClick={() => navigator.share({ url: link }).catch(() => {})}>
              {t.send}
            </Button>
          )}
        </CopyLink>
        {/* In another tab, since the form behind may be a dialog with choices that are not yet saved. */}
        <a class="button" href={address} target="_blank" rel="noopener">
          <Icon name="print" /> {t.readAndPrint}
        </a>
        <Button
          icon="download"
          onClick={() => saveFile(fileName, makeRulesFile(game, { name, rules }), 'application/json')}
        >
          {t.saveFile}
        </Button>
        <FileButton onFile={open}>{t.openFile}</FileButton>
        {fault && (
          <p class="note error" role="alert">
            {fault}
          </p>
        )}
        {kept && (
          <>
            <Button icon="pencil" onClick={() => setAsking('rename')}>
              {t.rename}
            </Button>
            <Button icon="trash" onClick={() => setAsking('delete')}>
              {t.delete}
            </Button>
          </>
        )}
      </div>
      {kept && asking === 'rename' && (
        <KeepDialog game={game} set={kept} renaming onKept={keptOne} onClose={stopAsking} />
      )}
      {kept && asking === 'delete' && (
        <Confirm
          title={t.askDelete(chosen.name)}
          text={t.deleteHow}
          action={t.delete}
          onConfirm={() => remove(kept)}
          onClose={stopAsking}
        />
      )}
      {asking && typeof asking === 'object' && (
        <KeepDialog game={game} set={asking} onKept={keptOne} onClose={stopAsking} />
      )}
    </Dialog>
  );
}
