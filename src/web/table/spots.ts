/** The elements with the first of these `data-spot` names that any has, and that name. */
export function findSpots(root: Element, names: readonly string[]): { name: string; elements: HTMLElement[] } {
  for (const name of names) {
    const elements = [...root.querySelectorAll<HTMLElement>(`[data-spot~="${name}"]`)];
    if (elements.length > 0) return { name, elements };
  }
  return { name: '', elements: [] };
}

/** The card at a spot, or else the spot itself. */
export const cardAt = (spot: HTMLElement): HTMLElement =>
  spot.querySelector<HTMLElement>(':scope > .card:last-of-type') ?? spot;
