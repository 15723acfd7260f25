import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../messages/ten-pennies/index.ts';
import { Pot } from '../../../table/pot.tsx';
import { classes } from '../../../ui/classes.ts';
import { PlayingCard } from '../../../ui/playing-card.tsx';
import { useSize } from '../../../ui/use-size.ts';
import { Sets } from './sets.tsx';
import { layOutCentre } from './sets-layout.ts';
import { Target } from './target.tsx';
import { describePile, look, type View } from './words.ts';
import './centre.css';

/** What can be done with the things on the cloth. Without it they are only looked at. */
export interface CentreActions {
  readonly litSets: readonly number[];
  readonly stockLit: boolean;
  readonly pileLit: 'buy' | 'take' | 'discard' | false;
  onSet(set: number): void;
  onStock(): void;
  /** Whether a tap on the pile would buy, but is not taken yet. */
  readonly pileArming: boolean;
  onPile(tap: MouseEvent): void;
}

export interface CentreProps {
  readonly view: View;
  readonly names: readonly string[];
  readonly actions?: CentreActions;
  /** The size of each set in the tray. */
  readonly staged?: readonly number[];
  readonly children?: ComponentChildren;
}

export function Centre({ view, names, actions, staged = [], children }: CentreProps): JSX.Element {
  const { sets, discards, stockSize, restocksLeft, pot } = view;
  const { isWild } = look(view);
  const [cloth, { width, height }] = useSize<HTMLDivElement>();
  const { busy, abreast, leastHeight } = layOutCentre(sets.length, staged, width, height);
  const top = discards.at(-1);
  return (
    <>
      <div style={{ height: `${leastHeight}px` }} />
      <div
        class={classes(
          'pennies-centre fills-centre',
          sets.length === 0 && 'bare',
          busy && 'busy',
          Boolean(children) && abreast && 'abreast',
        )}
        ref={cloth}
      >
        <div class="piles" data-guard>
          <Target
            class={classes('pile stock', actions?.stockLit && 'lit')}
            label={t.stock(stockSize, restocksLeft)}
            data-spot="stock"
            data-drag={actions?.stockLit ? 'stock' : undefined}
            onTap={actions?.onStock}
          >
            {Array.from({ length: Math.min(stockSize, 3) }, () => (
              <PlayingCard />
            ))}
            <b>{stockSize}</b>
          </Target>
          <Target
            class={classes(
              'pile discards',
              actions?.pileLit && 'lit',
              view.phase === 'offer' && view.toMove !== null && 'on-offer',
            )}
            label={classes(describePile(view), actions?.pileLit && t[actions.pileLit])}
            data-spot={`pile pile-${top}`}
            aria-disabled={actions?.pileArming || undefined}
            data-card={top}
            data-drop="pile"
            data-drag={actions?.pileLit && actions.pileLit !== 'discard' ? 'pile' : undefined}
            onTap={actions?.onPile}
          >
            {discards.slice(-3).map((card, place, shown) => (
              <PlayingCard key={discards.length - shown.length + place} card={card} wild={isWild(card)} />
            ))}
          </Target>
          <Pot coin="penny" count={pot} words={t.pennies(pot)} />
        </div>
        <Sets view={view} names={names} lit={actions?.litSets ?? []} onSet={actions?.onSet} />
        {children}
      </div>
    </>
  );
}
