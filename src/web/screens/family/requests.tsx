import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../core/refusal.ts';
import { explainFamilyRefusal } from '../../messages/family/explain.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Button } from '../../ui/button.tsx';
import { type RequestState, useRequest } from '../online/use-request.tsx';

/** `useRequest`, with words for a family's refusals. */
export const useFamilyRequest = (): RequestState => useRequest(explainFamilyRefusal);

export interface Reading<Answer> {
  readonly answer?: Answer;
  readonly refusal?: Refusal;
  /** To show while there is no answer: that it is coming, or why not, with a button that asks again. */
  readonly note: JSX.Element;
}

/** Reads something named `key` from the server. It is read again when `version` changes, and stays shown meanwhile. */
export function useReading<Answer>(read: () => Promise<Answer>, key: string, version?: unknown): Reading<Answer> {
  const [last, setLast] = useState<{ key: string; answer?: Answer; refusal?: Refusal } | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    read().then(
      (answer) => wanted && setLast({ key, answer }),
      (refusal) => wanted && setLast({ key, refusal }),
    );
    return () => {
      wanted = false;
    };
  }, [key, version, tries]);
  const { answer, refusal } = last?.key === key ? last : { answer: undefined, refusal: undefined };
  const note = refusal ? (
    <div class="stack">
      <p class="note error" role="alert">
        {explainFamilyRefusal(refusal)}
      </p>
      <Button onClick={() => setTries(tries + 1)}>{shell.tryAgain}</Button>
    </div>
  ) : (
    <p class="muted" role="status">
      {shell.loading}
    </p>
  );
  return { answer, refusal, note };
}
