import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { playOn } from '../../../pad/changes.ts';
import { isFamilyPad } from '../../../pad/versions.ts';
import { t } from '../../messages/pad/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { addressInFamily } from './family-note.tsx';
import type { OpenPad } from './game-pad.ts';
import { nameWinners } from './words.ts';
import './ending.css';

export function Ending({ pad }: { readonly pad: OpenPad }): JSX.Element {
  const { saved, sheet, parts } = pad;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that ended the game had the focus and has gone, so the heading takes it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  const stoppedEarly = !sheet.ledger.over;
  const inFamily = isFamilyPad(saved) && addressInFamily(saved, 'new-pad', saved.game);
  return (
    <>
      <section class="cloth pad-winner">
        <Icon name="crown" />
        <h2 ref={heading} tabIndex={-1}>
          {nameWinners(pad)}
        </h2>
        {parts.describeWin(sheet).map((text) => (
          <p>{text}</p>
        ))}
        <div class="row">
          <a class="button" href={inFamily || `#/pad/new/${saved.game}`}>
            {t.playAgain}
          </a>
          {stoppedEarly && <Button onClick={() => pad.change({ kind: 'playOn' }, playOn, '')}>{t.playOn}</Button>}
        </div>
      </section>
      {parts.Settlement && <parts.Settlement pad={pad} />}
    </>
  );
}
