import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { request } from '../../../client/request.ts';
import { CODE_DIGITS, type Joined, TELEVISION_PATH } from '../../../family/television.ts';
import { newRequestId } from '../../data/random.ts';
import { t } from '../../messages/television/index.ts';
import { Button } from '../../ui/button.tsx';
import { useRequest } from '../online/use-request.tsx';
import { useTitle } from '../page.tsx';
import { spacedCode } from './spaced-code.ts';
import './code-form.css';

export interface CodeFormProps {
  /** Whether the screen has just lost its table or its family. */
  readonly dropped: boolean;
  readonly onJoined: (joined: Joined) => void;
}

/** It has keys of its own, because a text box would bring up the television's keyboard over it. */
export function CodeForm({ dropped, onJoined }: CodeFormProps): JSX.Element {
  const [code, setCode] = useState('');
  // Keys can come faster than the page is drawn.
  const typed = useRef('');
  const keys = useRef<HTMLDivElement>(null);
  const [requestId] = useState(newRequestId);
  const { run, note, clear } = useRequest();
  useTitle(`${t.title} · Potluck`);

  function send(): void {
    if (typed.current.length < CODE_DIGITS) return;
    const body = { code: typed.current, requestId };
    void run(async () => onJoined(await request<Joined>(TELEVISION_PATH, { body })));
  }
  function change(next: string): void {
    typed.current = next;
    setCode(next);
    clear();
    send();
  }
  // After a whole code that was refused, a digit starts the next.
  const type = (digit: string): void => change(typed.current.length < CODE_DIGITS ? typed.current + digit : digit);
  const erase = (): void => change(typed.current.slice(0, -1));

  useLayoutEffect(() => {
    function onKey({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
      if (ctrlKey || altKey || metaKey) return;
      if (/^\d$/.test(key)) type(key);
      if (key === 'Backspace') erase();
    }
    keys.current?.querySelectorAll('button')[4].focus({ preventScroll: true });
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const keyFor = (digit: string): JSX.Element => <Button onClick={() => type(digit)}>{digit}</Button>;
  return (
    <main class="tv-code-form">
      <div>
        <h1 tabIndex={-1}>{t.typeCode}</h1>
        <p>{t.whereCode}</p>
        <output aria-label={t.code} translate={false}>
          {spacedCode(code.padEnd(CODE_DIGITS, '·'))}
        </output>
        {note ??
          (dropped && code === '' && (
            <p class="note" role="alert">
              {t.dropped}
            </p>
          ))}
      </div>
      <div class="tv-keys" ref={keys}>
        {[...'123456789'].map(keyFor)}
        <Button icon="back" label={t.erase} onClick={erase} />
        {keyFor('0')}
        <Button icon="check" label={t.show} aria-disabled={code.length < CODE_DIGITS} onClick={send} />
      </div>
    </main>
  );
}
