import type { JSX } from 'preact';
import { canBuy, type TenPenniesLedger } from '../../../../games/ten-pennies/ledger.ts';
import { termsOf, wildRanks } from '../../../../games/ten-pennies/terms.ts';
import { append } from '../../../../pad/changes.ts';
import { buysMadeBy } from '../../../../pad/games/ten-pennies/scoring.ts';
import { lastRoundOf } from '../../../../pad/sheet.ts';
import { t } from '../../../messages/pad/index.ts';
import { nameRank, RankCard } from '../../../screens/learn/card-pictures.tsx';
import type { RoundProps } from '../../../screens/pad/game-pad.ts';
import { RoundBanner } from '../../../screens/pad/round-banner.tsx';
import { Avatar } from '../../../ui/avatar.tsx';
import { Coin } from '../../../ui/coin.tsx';
import { SeatName } from '../../../ui/seat-name.tsx';
import { nameContract } from '../table/words.ts';

export function Round({ pad }: RoundProps<TenPenniesLedger>): JSX.Element {
  const { names, sheet } = pad;
  const { ledger } = sheet;
  const { round, dealer } = lastRoundOf(sheet);
  const terms = termsOf(ledger.rules, round);

  function buy(seat: number): void {
    const left = ledger.buysLeft[seat];
    const entry = { kind: 'buy', seat } as const;
    const count = left === null ? t.buysMade(buysMadeBy(sheet, seat) + 1) : t.buysLeft(left - 1);
    if (canBuy(ledger, seat)) pad.change(entry, append(entry), `${t.bought(names[seat])} ${count}.`);
    else pad.say(t.noBuysLeft(names[seat]));
  }

  return (
    <>
      <RoundBanner pad={pad} title={t.roundOf(round, ledger.rules.contracts.length)}>
        <p class="pad-headline">{nameContract(terms.contract)}</p>
        <dl class="pad-terms">
          <div>
            <dt>{t.dealer}</dt>
            <dd>
              <SeatName names={names} seat={dealer as number} />
            </dd>
          </div>
          <div>
            <dt>{t.wild}</dt>
            <dd class="pad-wilds">
              {wildRanks(terms).map((rank) => (
                <RankCard rank={rank} label={nameRank(rank)} />
              ))}
              {!terms.twosWild && <span aria-hidden="true">{nameRank('JK')}</span>}
            </dd>
          </div>
          <div>
            <dt>{t.wildLimit}</dt>
            <dd>{t.upTo(terms.wildLimit)}</dd>
          </div>
        </dl>
      </RoundBanner>
      <fieldset>
        <legend class="pad-ask">{t.whoBuys}</legend>
        <div class="pad-buyers">
          {names.map((_, seat) => {
            const left = ledger.buysLeft[seat];
            return (
              <button
                type="button"
                class="button pad-buyer"
                data-once
                aria-disabled={!canBuy(ledger, seat)}
                onClick={() => buy(seat)}
              >
                <Avatar seat={seat} names={names} />
                <span>
                  <SeatName names={names} seat={seat} plain />{' '}
                  <small>
                    <Coin kind="penny" /> {left === null ? t.buysMade(buysMadeBy(sheet, seat)) : t.buysLeft(left)}
                  </small>
                </span>
              </button>
            );
          })}
        </div>
      </fieldset>
    </>
  );
}
