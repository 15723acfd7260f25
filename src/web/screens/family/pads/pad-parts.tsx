// What a family's pages show with the score pad's code, which is fetched when one of them needs it.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../../../../games/index.ts';
import { readPadGame } from '../../../../pad/pad-file.ts';
import { lastRoundOf } from '../../../../pad/sheet.ts';
import { t } from '../../../messages/family-pads/index.ts';
import { t as pads } from '../../../messages/pad/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import type { ScoredPad } from '../../pad/game-pad.ts';
import { scorePad } from '../../pad/game-pads.ts';
import { allPads } from '../../pad/pad-store.ts';
import { RoundBanner } from '../../pad/round-banner.tsx';
import { ScoreSheet } from '../../pad/score-sheet.tsx';
import { SetUpPage } from '../../pad/set-up-page.tsx';
import { nameWinners } from '../../pad/words.ts';
import { addressIn, type VisitProps } from '../visit.ts';
import '../../pad/pad.css';
import '../../pad/game-page.css';

export { fetchGamePads } from '../../pad/game-pads.ts';

const useScored = (pad: object): ScoredPad => useMemo(() => scorePad(readPadGame(pad)), [pad]);

export function SetUp({ visit: { family }, game }: VisitProps & { readonly game: GameId }): JSX.Element {
  const { tag, name, members, rules } = family;
  const roster = { tag, name, members, rules: { ...rules[game] }, address: addressIn(family) };
  return <SetUpPage key={game} game={game} roster={roster} />;
}

export const Sheet = ({ pad }: { readonly pad: object }): JSX.Element => <ScoreSheet pad={useScored(pad)} />;

/** `result` is the address of its game, once it has ended. */
export function Followed({ pad, result }: { readonly pad: object; readonly result: string | null }): JSX.Element {
  const scored = useScored(pad);
  const { saved, names, sheet, parts } = scored;
  const own = allPads().find((each) => each.pad.family?.key === saved.family?.key);
  const { round, dealer } = lastRoundOf(sheet);
  const title = sheet.over ? nameWinners(scored) : pads.round(round);
  return (
    <div class="pad-game">
      <div class="stack pad-now">
        <div aria-live="polite">
          <RoundBanner pad={scored} title={title}>
            <p>
              {shell.games[saved.game]}
              {!sheet.over && dealer !== null && ` · ${pads.dealer}: ${names[dealer]}`}
            </p>
          </RoundBanner>
        </div>
        {sheet.over && parts.Settlement && <parts.Settlement pad={scored} />}
        {sheet.over && result && (
          <a class="button" href={result}>
            {t.seeResult}
          </a>
        )}
        {own && (
          <a class="button primary" href={`#/pad/game/${own.pad.id}`}>
            {t.openOwn}
          </a>
        )}
      </div>
      <ScoreSheet pad={scored} />
    </div>
  );
}
