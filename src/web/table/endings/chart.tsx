import type { JSX } from 'preact';
import { seatColour } from '../../ui/avatar.tsx';
import { SeatName } from '../../ui/seat-name.tsx';
import { useSize } from '../../ui/use-size.ts';
import './chart.css';

// In units of which the text is 11 high, so that the chart grows taller with it.
const HEIGHT = 186;
const PLOT = { left: 32, top: 12, bottom: 164 };
const LABEL = { height: 15, gap: 17, narrowest: 48, share: 0.23 };
const ROUND_WIDTH = 20;

/** The smallest round step that covers `most` in five. */
function tickStep(most: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, most / 5)));
  return ([1, 2, 5].find((step) => step * magnitude * 5 >= most) ?? 10) * magnitude;
}

/** Moves labels apart, keeping their order, until none overlaps another or leaves the plot. */
function spread(wanted: readonly number[]): number[] {
  const order = wanted.map((_, place) => place).sort((a, b) => wanted[a] - wanted[b]);
  const places = [...wanted];
  let edge = Number.NEGATIVE_INFINITY;
  for (const label of order) edge = places[label] = Math.max(places[label], edge + LABEL.height);
  edge = PLOT.bottom + LABEL.height;
  for (const label of order.reverse()) edge = places[label] = Math.min(places[label], edge - LABEL.height);
  return places;
}

export interface ChartProps {
  /** What a screen reader says in its place. */
  readonly label: string;
  readonly names: readonly string[];
  /** Each has a figure for each name. The first is where the lines start, and there is at least one more. */
  readonly rows: readonly (readonly number[])[];
  /** Their lines are bold. */
  readonly winners: readonly number[];
  /** Whether the rows are rounds, with their numbers below. */
  readonly numbered?: boolean;
}

/** Each line ends in its name, so colour is not needed to read it. Put a table of the figures near it. */
export function Chart({ label, names, rows, winners, numbered }: ChartProps): JSX.Element {
  const [box, size] = useSize<HTMLDivElement>();
  const width = size.height > 0 ? (HEIGHT * size.width) / size.height : 2 * HEIGHT;
  const right = width - LABEL.gap - Math.max(LABEL.narrowest, LABEL.share * width);
  const most = Math.max(1, ...rows.flat());
  const step = tickStep(most);
  const ticks = Math.ceil(most / step);
  const last = rows.length - 1;
  const x = (round: number): number => PLOT.left + ((right - PLOT.left) * round) / last;
  const y = (score: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * score) / (ticks * step);
  const labels = spread(rows[last].map(y));
  return (
    <div class="chart" ref={box} role="img" aria-label={label}>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} aria-hidden="true">
        {Array.from({ length: ticks + 1 }, (_, tick) => (
          <>
            <path class="chart-rule" d={`M${PLOT.left} ${y(tick * step)}H${right}`} />
            <text x={PLOT.left - 5} y={y(tick * step) + 4} text-anchor="end">
              {tick * step}
            </text>
          </>
        ))}
        {rows.map(
          (_, round) =>
            numbered &&
            round > 0 &&
            round % Math.ceil((last * ROUND_WIDTH) / (right - PLOT.left)) === 0 && (
              <text x={x(round)} y={PLOT.bottom + 17} text-anchor="middle">
                {round}
              </text>
            ),
        )}
        {names.map((_, seat) => (
          <g style={{ color: seatColour(seat) }} class={winners.includes(seat) ? 'chart-line best' : 'chart-line'}>
            <path d={`M${rows.map((scores, round) => `${x(round)} ${y(scores[seat])}`).join('L')}`} />
            <path class="chart-leader" d={`M${right} ${y(rows[last][seat])}L${right + 14} ${labels[seat]}`} />
            <circle cx={right} cy={y(rows[last][seat])} r="3.5" />
          </g>
        ))}
      </svg>
      {names.map((_, seat) => (
        <b
          style={{
            left: `${(100 * (right + LABEL.gap)) / width}%`,
            top: `${(100 * labels[seat]) / HEIGHT}%`,
            color: seatColour(seat),
          }}
        >
          <SeatName names={names} seat={seat} plain />
        </b>
      ))}
    </div>
  );
}
