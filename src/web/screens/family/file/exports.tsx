import type { JSX } from 'preact';
import type { FamilySnapshot, Standing } from '../../../../family/protocol.ts';
import { standingsCsv } from '../../../../family/standings-csv.ts';
import { fetchFamilyFile } from '../../../data/family/file.ts';
import { t } from '../../../messages/family-file/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Button } from '../../../ui/button.tsx';
import { csvSeparator } from '../../files/csv-separator.ts';
import { saveFile } from '../../files/save-file.ts';
import { useFamilyRequest } from '../requests.tsx';
import { Section } from '../section.tsx';
import type { VisitProps } from '../visit.ts';

const fileName = ({ name }: FamilySnapshot, ending: string): string =>
  [...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['potluck']), ending].join('-');

const today = (): string => new Date().toISOString().slice(0, 10);

interface CsvProps {
  readonly family: FamilySnapshot;
  readonly standings: readonly Standing[];
  /** Empty for all time. */
  readonly year?: string;
}

export function CsvButton({ family, standings, year }: CsvProps): JSX.Element {
  function download(): void {
    const named = standings.map((standing) => ({ ...standing, game: shell.games[standing.game] }));
    const text = standingsCsv(named, (column) => t.columns[column], csvSeparator());
    saveFile(fileName(family, `${year || today()}.csv`), text, 'text/csv');
  }
  return (
    <Button icon="download" onClick={download}>
      {t.csv}
    </Button>
  );
}

export function Exports({ visit: { family, session } }: VisitProps): JSX.Element {
  const { run, note } = useFamilyRequest();
  async function download(): Promise<void> {
    const file = await fetchFamilyFile(session.id, session.token);
    saveFile(fileName(family, `${today()}.json`), file, 'application/json');
  }
  return (
    <Section title={t.keepCopy}>
      <p class="small muted">{t.exportWhy}</p>
      <div class="family-tools">
        <Button icon="download" onClick={() => void run(download)}>
          {t.export}
        </Button>
        <CsvButton family={family} standings={family.standings} />
      </div>
      {note}
    </Section>
  );
}
