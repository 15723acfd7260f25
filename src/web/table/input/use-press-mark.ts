import { options, type RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { nextFrameDrawn } from '../next-frame-drawn.ts';

/**
 * Gives the button under a finger `data-pressed`, which is quick to draw. On a slow phone the whole table is not, so a
 * tap that is over before its mark has been seen waits one frame for its result.
 */
export function usePressMark(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let waiting: (() => void) | undefined;
    function catchUp(): void {
      options.debounceRendering = undefined;
      const render = waiting;
      waiting = undefined;
      render?.();
    }

    (root.current as HTMLElement).addEventListener('pointerdown', ({ pointerType, target }) => {
      // A quick second tap must act on what the first one did.
      catchUp();
      const button = pointerType === 'touch' && (target as Element).closest('button');
      if (!button) return;
      button.toggleAttribute('data-pressed', true);
      const drawn = nextFrameDrawn().then(catchUp);
      options.debounceRendering = (render) => {
        waiting = render;
      };

      const touching = new AbortController();
      const lift = (): void => {
        touching.abort();
        void drawn.then(() => button.removeAttribute('data-pressed'));
      };
      for (const type of ['pointerup', 'pointercancel']) addEventListener(type, lift, { signal: touching.signal });
    });
  }, []);
}
