import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refused } from '../../../../core/refusal.ts';
import { startFamily } from '../../../data/family/api.ts';
import { findOrigin, type Origin } from '../../../data/family/origin.ts';
import { tableAddress } from '../../../data/online/tokens.ts';
import { prefer, preferences } from '../../../data/preferences.ts';
import { navigate } from '../../../data/router.ts';
import { t } from '../../../messages/family/index.ts';
import { t as file } from '../../../messages/family-file/index.ts';
import { t as refusals } from '../../../messages/family-refusals/index.ts';
import { t as setUp } from '../../../messages/set-up/index.ts';
import { isYou } from '../../../messages/shown-names.ts';
import { Button } from '../../../ui/button.tsx';
import { Choices } from '../../../ui/controls/choices.tsx';
import { toast } from '../../../ui/toast.ts';
import { usePassphraseRequest } from '../../online/use-passphrase-request.tsx';
import { Page } from '../../page.tsx';
import { NameField } from '../../set-up/fields.tsx';
import { useReading } from '../requests.tsx';
import { addressIn } from '../visit.ts';

function StartForm({ id, origin }: { readonly id: string; readonly origin: Origin | null }): JSX.Element {
  const people = origin?.people ?? [];
  const [name, setName] = useState('');
  const [seat, setSeat] = useState(origin?.seat ?? people[0]?.seat);
  const nameAt = (wanted: number): string => people.find((each) => each.seat === wanted)?.name ?? '';
  const [typed, setFounder] = useState<string>();
  const founder = typed ?? ((!isYou(nameAt(seat)) && nameAt(seat)) || preferences.value.name);
  const { run, note } = usePassphraseRequest();

  async function start(passphrase?: string): Promise<void> {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    try {
      const link = await startFamily({ name, founder, timeZone, ...origin?.bring(seat), passphrase });
      prefer({ name: founder });
      navigate(addressIn({ link }), { replace: true });
    } catch (error) {
      if (!(error instanceof Refused && error.code === 'has-family')) throw error;
      // Someone else at the table was quicker, and the table offers a place in their family.
      toast(refusals['has-family']);
      navigate(tableAddress(id), { replace: true });
    }
  }

  return (
    <form
      class="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        void run(start);
      }}
    >
      <p>{t.startWhy}</p>
      {origin && <p class="note good">{t.brings(people.map((each) => each.name))}</p>}
      <NameField
        required
        autocomplete="off"
        label={t.familyName}
        placeholder={t.exampleName}
        value={name}
        onChange={setName}
      />
      {origin?.seat === null && (
        <Choices
          legend={t.whoAreYou}
          options={people.map((each) => `${each.seat}`)}
          show={(each) => nameAt(Number(each))}
          value={`${seat}`}
          onChange={(chosen) => {
            setSeat(Number(chosen));
            setFounder(undefined);
          }}
        />
      )}
      <NameField required label={setUp.yourName} value={founder} onChange={setFounder} />
      {note}
      <Button type="submit" kind="primary" size="large" icon="people">
        {t.makePage}
      </Button>
    </form>
  );
}

/** `game` is the id of a finished game to start from. */
export function StartScreen({ game = '' }: { readonly game?: string }): JSX.Element {
  const { answer: origin, note } = useReading(() => findOrigin(game), game);
  return (
    <Page title={t.start} class="stack family">
      {origin === undefined ? note : <StartForm id={game} origin={origin} />}
      {origin === null && (
        <a class="button quiet" href="#/f/import">
          {file.import}
        </a>
      )}
    </Page>
  );
}
