import type { ComponentChildren, JSX } from 'preact';
import { Measure } from '../../ui/measure.tsx';
import { useSize } from '../../ui/use-size.ts';

/** The least room that the children get, in their own pixels. television.css is written for it. */
const LEAST = { width: 960, height: 540 };

/** Magnifies its children to fill the window, so that they are as large on any television, whatever its pixels. */
export function Scaled({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const [room, { width, height }] = useSize<HTMLElement>();
  const scale = Math.min(width / LEAST.width, height / LEAST.height);
  return (
    <main class="tv" ref={room}>
      {scale > 0 && (
        <div
          class="tv-scaled"
          style={{ width: `${width / scale}px`, height: `${height / scale}px`, transform: `scale(${scale})` }}
        >
          <Measure name="table" />
          {children}
        </div>
      )}
      <div class="flights" aria-hidden="true" />
    </main>
  );
}
