import { useEffect } from 'preact/hooks';

const DIRECTIONS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function middleOf(element: Element): [x: number, y: number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function moveFocus(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...document.querySelectorAll<HTMLElement>('button')];
  const current = buttons.find((button) => button === document.activeElement);
  if (!current) {
    buttons[0]?.focus();
    return;
  }
  const [fromX, fromY] = middleOf(current);
  const ahead = buttons.flatMap((button) => {
    const [x, y] = middleOf(button);
    const along = (x - fromX) * direction[0] + (y - fromY) * direction[1];
    return along > 1 ? [{ button, distance: Math.hypot(x - fromX, y - fromY) }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.button.focus();
}

/** A remote has no Tab key, so its arrows go to the nearest button in their direction. */
export function useArrowKeys(): void {
  useEffect(() => {
    addEventListener('keydown', moveFocus);
    return () => removeEventListener('keydown', moveFocus);
  }, []);
}
