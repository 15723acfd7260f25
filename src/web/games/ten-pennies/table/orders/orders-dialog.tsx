import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RANKS, type RankName, rankOf } from '../../../../../core/card.ts';
import type { TenPenniesSight } from '../../../../../games/ten-pennies/board.ts';
import { contractProgress } from '../../../../../games/ten-pennies/progress.ts';
import { isWild, wildRanks } from '../../../../../games/ten-pennies/terms.ts';
import type { Orders } from '../../../../../room/protocol.ts';
import { t } from '../../../../messages/buying/index.ts';
import { nameCard } from '../../../../messages/cards/index.ts';
import { t as shell } from '../../../../messages/shell/index.ts';
import { t as game } from '../../../../messages/ten-pennies/index.ts';
import type { PlayerContext } from '../../../../table/table-ui.ts';
import { Button } from '../../../../ui/button.tsx';
import { Choices } from '../../../../ui/controls/choices.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { giveOrders, toggled, USUAL_MOST } from './give.ts';
import { describeOrders, nameRank } from './words.ts';
import './orders-dialog.css';

interface Props {
  readonly player: PlayerContext;
  readonly sight: TenPenniesSight;
  readonly onClose: () => void;
}

const LIMITS = [1, 2, 3];

/** The ranks of the goal's unfinished sets, and the wilds. */
function suggestedRanks({ board, seat, hand }: TenPenniesSight): RankName[] {
  const { terms } = board;
  if (board.down[seat]) return [];
  const naturals = contractProgress(hand, terms)
    .filter(({ cards, size }) => cards.length < size)
    .flatMap(({ cards }) => cards.filter((card) => !isWild(card, terms)));
  return [...new Set(naturals.map((card) => RANKS[rankOf(card)])), ...(terms.wildLimit > 0 ? wildRanks(terms) : [])];
}

/** It opens on the orders that stand, or else on ones that suit the goal, so that one more tap gives them. */
export function OrdersDialog({ player, sight, onClose }: Props): JSX.Element {
  const { orders, boughtByOrder = [] } = player.snapshot;
  const [draft, setDraft] = useState<Orders>(() => orders ?? { buy: suggestedRanks(sight), most: USUAL_MOST });
  const [limits] = useState(() => [...new Set([...LIMITS, draft.most ?? USUAL_MOST]), undefined]);
  const bought = boughtByOrder.filter(({ round }) => round === player.view.round).map(({ card }) => nameCard(card));
  const give = (given: Orders) => (): void => {
    onClose();
    void giveOrders(player, given);
  };
  return (
    <Dialog
      class="orders"
      title={t.title}
      closeLabel={shell.close}
      onClose={onClose}
      actions={
        <>
          {orders && <Button onClick={give({ buy: [] })}>{t.stop}</Button>}
          <Button
            kind="primary"
            autofocus
            data-act="give-orders"
            disabled={draft.buy.length === 0}
            onClick={give(draft)}
          >
            {draft.buy.length === 0 ? t.chooseRank : describeOrders(draft)}
          </Button>
        </>
      }
    >
      <div class="stack">
        <p class="small muted">{t.about}</p>
        <fieldset>
          <legend>{t.ranks}</legend>
          <div class="orders-ranks">
            {RANKS.map((rank) => (
              <Button
                label={nameRank(rank)}
                aria-pressed={draft.buy.includes(rank)}
                onClick={() => setDraft({ ...draft, buy: toggled(draft.buy, rank) })}
              >
                {rank === 'JK' ? nameRank(rank) : rank.replace('T', '10')}
              </Button>
            ))}
          </div>
        </fieldset>
        <Choices
          legend={t.most}
          options={limits}
          value={draft.most}
          show={(most) => most ?? t.noLimit}
          onChange={(most) => setDraft({ ...draft, most })}
        />
        {bought.length > 0 && <p>{game.ordersBought(bought)}</p>}
      </div>
    </Dialog>
  );
}
