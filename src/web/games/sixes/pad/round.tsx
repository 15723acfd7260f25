import type { JSX } from 'preact';
import { makeCard } from '../../../../core/card.ts';
import { eachSeat } from '../../../../core/game.ts';
import { layoutOf } from '../../../../games/sixes/layout.ts';
import type { SixesLedger } from '../../../../games/sixes/ledger.ts';
import { append, endRound, setInRound } from '../../../../pad/changes.ts';
import { type OutEntry, wentOut, whoLed } from '../../../../pad/games/sixes/scoring.ts';
import { draftInPlay, lastRoundOf, sheetOf } from '../../../../pad/sheet.ts';
import { nameCard } from '../../../messages/cards/index.ts';
import { t } from '../../../messages/pad/index.ts';
import type { RoundProps } from '../../../screens/pad/game-pad.ts';
import { RoundBanner } from '../../../screens/pad/round-banner.tsx';
import { Button } from '../../../ui/button.tsx';
import { Coins } from '../../../ui/coin.tsx';
import { SeatName } from '../../../ui/seat-name.tsx';

const SUIT_SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' };

export function Round({ pad, onCountCards }: RoundProps<SixesLedger>): JSX.Element {
  const { names, sheet } = pad;
  const { rules, scores, pot } = sheet.ledger;
  const { round, dealer } = lastRoundOf(sheet);
  const leader = whoLed(lastRoundOf(sheet));
  const lead = nameCard(makeCard(layoutOf(rules).lead));
  const sign = `${rules.opener}${SUIT_SIGNS[rules.leadSuit]}\uFE0E`;

  function pass(seat: number): void {
    const entry = { kind: 'pass', seat } as const;
    pad.change(entry, append(entry), t.passed(names[seat], sheetOf(append(entry)(pad.saved)).ledger.scores[seat]));
  }

  function win(seat: number): void {
    if (!rules.payForCardsLeft) {
      pad.change({ kind: 'score', round }, endRound(round, wentOut(seat)), t.takesPot(names[seat], pot));
      return;
    }
    const counted = draftInPlay(pad.saved)?.entry as OutEntry | undefined;
    pad.keepDraft({ round, entry: wentOut(seat, counted?.left ?? eachSeat(names.length, 1)) });
    onCountCards();
  }

  return (
    <>
      <RoundBanner pad={pad} title={rules.maxRounds === null ? t.round(round) : t.roundOf(round, rules.maxRounds)}>
        <dl class="pad-terms halves">
          <div>
            <dt>{t.dealer}</dt>
            <dd class={dealer === null ? 'pad-unknown' : undefined}>
              {dealer === null ? t.whoeverLed(sign) : <SeatName names={names} seat={dealer} />}
            </dd>
          </div>
          <div>
            <dt>{t.nextDealer}</dt>
            <dd class={leader === null ? 'pad-unknown' : undefined}>
              {leader === null ? t.tapLeader(sign) : <SeatName names={names} seat={leader} />}
            </dd>
          </div>
        </dl>
        {rules.ante > 0 && <p class="small">{t.ante(rules.ante)}</p>}
      </RoundBanner>
      <ul class="pad-seats">
        {names.map((name, seat) => (
          <li>
            <span class="pad-seat">
              <SeatName names={names} seat={seat} />
              <Coins kind="chip" count={scores[seat]} label={t.chips(scores[seat])} />
            </span>
            <div class="row">
              <Button
                label={`${sign} ${t.led(name, lead)}`}
                aria-pressed={leader === seat}
                onClick={() =>
                  pad.change({ kind: 'lead', seat }, setInRound(round, { kind: 'lead', seat }), t.dealsNext(name))
                }
              >
                {sign}
              </Button>
              <Button kind="primary" label={`${t.pass}: ${name}`} data-once onClick={() => pass(seat)}>
                {t.pass}
              </Button>
              <Button label={`${t.won}: ${name}`} data-once onClick={() => win(seat)}>
                {t.won}
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
