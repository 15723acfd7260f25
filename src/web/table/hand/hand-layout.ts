/** All in pixels. */
export interface HandLayout {
  readonly cardWidth: number;
  readonly rows: number;
  readonly perRow: number;
  /** From one card's left edge to the next's. */
  readonly step: number;
  readonly rowStep: number;
  readonly bold: boolean;
}

export const CARD_SHAPE = 1.4;
/** WCAG's smallest target. */
const SMALLEST_STEP = 24;
const COMFORTABLE_STEP = 46;
const WIDEST_CARD = 116;
const FEWEST_ACROSS = 4.2;
/** A few cards lie side by side; more overlap, even where there is room, so the hand can be taken in at a glance. */
const MOST_APART = 6;

// The share of a card's width, across and down, that its index needs in sight.
const PLAIN = { bold: false, across: 0.41, down: 0.84, narrowest: 52 };
const BOLD = { bold: true, across: 0.54, down: 1.14, narrowest: 38 };

function arrange(count: number, rows: number, width: number, height: number, index: typeof PLAIN): HandLayout {
  const perRow = Math.ceil(count / rows);
  const cardWidth = Math.min(
    WIDEST_CARD,
    width / FEWEST_ACROSS,
    width / (1 + (perRow - 1) * index.across),
    width - (perRow - 1) * SMALLEST_STEP,
    Math.max(height / (CARD_SHAPE + (rows - 1) * index.down), index.bold ? index.narrowest : 0),
  );
  const step = Math.min(cardWidth * (count > MOST_APART ? 0.8 : 1.06), (width - cardWidth) / Math.max(1, perRow - 1));
  return { cardWidth, rows, perRow, step, rowStep: cardWidth * index.down, bold: index.bold };
}

/** The easiest hand to read and tap in this space. A hand too big for it keeps its width, and takes more height. */
export function layOutHand(count: number, width: number, height: number, largePrint: boolean): HandLayout {
  const ease = ({ cardWidth, step }: HandLayout): number => cardWidth * Math.min(step, COMFORTABLE_STEP);
  for (const index of largePrint ? [BOLD] : [PLAIN, BOLD]) {
    const layouts: HandLayout[] = [];
    for (let rows = 1; rows <= Math.max(1, count); rows++) {
      const layout = arrange(count, rows, width, height, index);
      if (layout.cardWidth >= index.narrowest) layouts.push(layout);
      // More rows than these cannot fit, so they matter only until some layout has been found.
      const tooTall = index.narrowest * (CARD_SHAPE + rows * index.down) > height + 1;
      if (tooTall && (layouts.length > 0 || !index.bold)) break;
    }
    const fitting = layouts.filter((layout) => heightOf(layout) <= height + 1);
    if (fitting.length > 0) return fitting.reduce((best, layout) => (ease(layout) > ease(best) ? layout : best));
    if (index.bold && layouts.length > 0) return layouts[0];
  }
  return arrange(count, 1, width, height, BOLD);
}

export const heightOf = ({ cardWidth, rows, rowStep }: HandLayout): number =>
  cardWidth * CARD_SHAPE + (rows - 1) * rowStep;
