import type { ComponentChildren, JSX } from 'preact';
import { t } from '../messages/ten-pennies/index.ts';
import { Pot } from '../table/pot.tsx';
import { classes } from '../widgets/classes.ts';
import { PlayingCard } from '../widgets/playing-card.tsx';
import { useSize } from '../widgets/use-size.ts';
import { Sets } from './sets.tsx';
import { Target } from './target.tsx';
import { describePile, look, type View } from './words.ts';
import './centre.css';

/** What can be done with the things on the cloth. Without it they are only looked at. */
export interface Touch {
  readonly litSets: readonly number[];
  readonly stockLit: boolean;
  readonly pileLit: 'buy' | 'discard' | false;
  onSet(set: number): void;
  onStock(): void;
  onPile(): void;
}

export interface CentreProps {
  readonly view: View;
  readonly names: readonly string[];
  readonly touch?: Touch;
  readonly children?: ComponentChildren;
}

/** With less of the cloth than this for each set, in square pixels, the piles shrink to make room. */
const ROOM_FOR_A_SET = 13_000;
const ROOM_FOR_PILES = 120;

export function Centre({ view, names, touch, children }: CentreProps): JSX.Element {
  const { sets, discards, stockSize, restocksLeft, pot } = view;
  const { isWild } = look(view);
  const [cloth, { width, height }] = useSize<HTMLDivElement>();
  const busy = sets.length * ROOM_FOR_A_SET > width * (height - ROOM_FOR_PILES);
  const top = discards.at(-1);
  return (
    <div class={classes('pennies-centre', sets.length === 0 ? 'bare' : busy && 'busy')} ref={cloth}>
      <div class="piles" data-guard>
        <Target
          class={classes('pile stock', touch?.stockLit && 'lit')}
          label={t.stock(stockSize, restocksLeft)}
          data-spot="stock"
          data-drag={touch?.stockLit ? 'stock' : undefined}
          onTap={touch?.onStock}
        >
          {Array.from({ length: Math.min(stockSize, 3) }, () => (
            <PlayingCard />
          ))}
          <b>{stockSize}</b>
        </Target>
        <Target
          class={classes(
            'pile discards',
            touch?.pileLit && 'lit',
            view.phase === 'offer' && view.toMove !== null && 'on-offer',
          )}
          label={classes(describePile(view), touch?.pileLit && t[touch.pileLit])}
          data-spot={`pile pile-${top}`}
          data-card={top}
          data-drop="pile"
          data-drag={touch?.pileLit === 'buy' ? 'pile' : undefined}
          onTap={touch?.onPile}
        >
          {discards.slice(-3).map((card, place, shown) => (
            <PlayingCard key={discards.length - shown.length + place} card={card} wild={isWild(card)} />
          ))}
        </Target>
        <Pot coin="penny" count={pot} words={t.pennies(pot)} />
      </div>
      <Sets view={view} names={names} lit={touch?.litSets ?? []} onSet={touch?.onSet} />
      {children}
    </div>
  );
}
