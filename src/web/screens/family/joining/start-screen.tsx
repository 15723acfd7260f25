import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refused } from '../../../../core/refusal.ts';
import { startFamily } from '../../../data/family/api.ts';
import { peekAtTable } from '../../../data/online/api.ts';
import { tableAddress, tokenFor } from '../../../data/online/tokens.ts';
import { prefer, preferences } from '../../../data/preferences.ts';
import { navigate } from '../../../data/router.ts';
import { t } from '../../../messages/family/index.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';
import { Button } from '../../../ui/button.tsx';
import { toast } from '../../../ui/toast.ts';
import { usePassphraseRequest } from '../../online/use-passphrase-request.tsx';
import { Page } from '../../page.tsx';
import { NameField } from '../../set-up/fields.tsx';
import { useReading } from '../requests.tsx';
import { addressIn } from '../visit.ts';

/** `table` is a finished table at which this browser has a seat. */
export function StartScreen({ table: id = '' }: { readonly table?: string }): JSX.Element {
  const token = tokenFor(id);
  const table = token === null ? undefined : { id, token };
  const { answer: played } = useReading(async () => table && peekAtTable(id, table.token), id);
  const [name, setName] = useState('');
  const [typed, setFounder] = useState<string>();
  const founder = typed ?? played?.seats[played.seat ?? -1]?.name ?? preferences.value.name;
  const people = played?.seats.flatMap((sitter) => (sitter?.bot === null ? [sitter.name] : []));
  const { run, note } = usePassphraseRequest();

  async function start(passphrase?: string): Promise<void> {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    try {
      const link = await startFamily({ name, founder, timeZone, table, passphrase });
      prefer({ name: founder });
      navigate(addressIn({ link }), { replace: true });
    } catch (error) {
      if (!(error instanceof Refused && error.code === 'has-family')) throw error;
      // Someone else at the table was quicker, and the table offers a place in their family.
      toast(t.refusals['has-family']);
      navigate(tableAddress(id), { replace: true });
    }
  }

  return (
    <Page title={t.start} class="family">
      <form
        class="panel stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(start);
        }}
      >
        <p>{t.startWhy}</p>
        {people && <p class="note good">{t.brings(people)}</p>}
        <NameField
          required
          autocomplete="off"
          label={t.familyName}
          placeholder={t.exampleName}
          value={name}
          onChange={setName}
        />
        <NameField required label={setUp.yourName} value={founder} onChange={setFounder} />
        {note}
        <Button type="submit" kind="primary" size="large" icon="people">
          {t.makePage}
        </Button>
      </form>
    </Page>
  );
}
