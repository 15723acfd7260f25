import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Mistake } from '../../../bots/review.ts';
import { lettersOf } from '../../../room/names.ts';
import { navigate, route } from '../../data/router.ts';
import { t } from '../../messages/replay/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { StaticBoard } from '../../table/static-board.tsx';
import { TWO_COLUMNS } from '../../table/table-shape.ts';
import { Button } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Measure, type ShapeOf } from '../../ui/measure.tsx';
import { shortName } from '../../ui/short-names.ts';
import { toast } from '../../ui/toast.ts';
import { replayAddress } from '../game-menu/addresses.ts';
import { tableUiOf } from '../game-parts.ts';
import { Page } from '../page.tsx';
import { RoundPicker, Scrubber, Transport } from './controls.tsx';
import { download } from './download.ts';
import { Caption } from './move-line.tsx';
import { namesForBots, namesIn } from './names.ts';
import { Comparison } from './review-item.tsx';
import { ReviewPanel } from './review-panel.tsx';
import { ReviewPuzzle } from './review-puzzle.tsx';
import type { Timeline } from './timeline.ts';
import { usePlayback } from './use-playback.ts';

export interface ViewerProps {
  readonly id: string;
  readonly timeline: Timeline;
  /** The seat that was played on this device. */
  readonly ownSeat: number;
  readonly query: URLSearchParams;
  /** For a game that is not among this browser's own: its address, and where the back arrow leads. */
  readonly address?: string;
  readonly back?: string;
}

const ALL = 'all';
const SOLVE = 'solve';

/** As in review.css. */
const NARROW = '(max-width: 59.99rem)';
/** Safari allows a page only a few changes of address a second. */
const ADDRESS_DELAY = 400;

/** On a phone a closed list cuts off what does not fit, which may be all that tells two names apart. */
const LETTERS_IN_LIST = 10;

const viewLabel = (names: readonly string[], seat: number): string =>
  matchMedia(NARROW).matches
    ? shortName(names, seat, (name) => lettersOf(name).length <= LETTERS_IN_LIST)
    : t.viewOf(names[seat]);

const replayShape: ShapeOf = ({ width, height }, rem) => {
  if (height < 26 * rem && width > Math.max(TWO_COLUMNS, height)) return classes('low', width < 28 * rem && 'tiny');
  if (width < 44 * rem) return width < 16 * rem ? 'tiny' : 'narrow';
  return classes('wide', height >= 36 * rem && 'tall');
};

function readNumber(text: string | null, min: number, max: number): number | undefined {
  return text !== null && /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined;
}

function placeIn({ query, timeline: { record, stops, end }, ownSeat }: ViewerProps): { at: number; seat: number } {
  return {
    at: readNumber(query.get('at'), stops[0], end) ?? stops[0],
    seat: readNumber(query.get('seat'), 0, record.players - 1) ?? ownSeat,
  };
}

const reviewAddress = (address: string, at: number, seat: number): string => `${address}?at=${at}&seat=${seat}&review`;

function Moves(props: Required<ViewerProps>): JSX.Element {
  const { id, timeline, ownSeat, query, address, back } = props;
  const { record } = timeline;
  const names = namesIn(record);
  const playback = usePlayback(timeline, placeIn(props).at);
  const [seat, setSeat] = useState(placeIn(props).seat);
  const [allHands, setAllHands] = useState(query.get('hands') === ALL);
  const [reviewing, setReviewing] = useState(query.has('review'));
  const [studied, setStudied] = useState<Mistake | null>(null);
  const { at, playing } = playback;
  const position = useMemo(() => timeline.at(at, seat), [at, seat]);
  const compared = studied?.index === at && position.view.toMove === seat;

  // So that a reload, or Back from a game tried from here, returns to this very place.
  function keepPlace(): void {
    const place = `at=${at}&seat=${seat}${allHands ? `&hands=${ALL}` : ''}${reviewing ? '&review' : ''}`;
    const here = location.hash.split('?')[0] === address && !route.peek().query.has(SOLVE);
    if (here) history.replaceState(null, '', `${address}?${place}`);
  }
  useEffect(() => {
    const timer = setTimeout(keepPlace, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [at, seat, allHands, reviewing]);

  function tryFrom(from: number): void {
    keepPlace();
    import('../play/new-game.ts').then(
      ({ startGame }) =>
        startGame({
          ...record,
          names: namesForBots(record, seat),
          log: record.log.slice(0, from),
          people: [seat],
          bot: 'strong',
        }),
      () => toast(shell.notLoaded),
    );
  }

  function solve(position: number): void {
    const review = reviewAddress(address, position, seat);
    history.replaceState(null, '', review);
    navigate(`${review}&${SOLVE}`);
  }

  function closeReview(): void {
    setReviewing(false);
    document.querySelector<HTMLElement>('.replay-review')?.focus();
  }

  function show(mistake: Mistake): void {
    setStudied(mistake);
    setAllHands(false);
    playback.go(mistake.index);
    if (matchMedia(NARROW).matches) closeReview();
  }

  function choose(value: string): void {
    setAllHands(value === ALL);
    if (value !== ALL) setSeat(Number(value));
  }

  return (
    <div class="replay-page">
      <Page
        title={shell.games[record.game]}
        back={back}
        width="full"
        class={classes('replay', reviewing && 'reviewing')}
        tools={
          <>
            <Button
              size="small"
              icon="hint"
              class="replay-review"
              aria-label={t.review.title}
              aria-pressed={reviewing}
              onClick={() => setReviewing(!reviewing)}
            >
              <span>{t.review.title}</span>
            </Button>
            <Button kind="quiet" icon="download" label={t.download} onClick={() => download(id, record)} />
          </>
        }
      >
        <div class="replay-stage">
          <Measure name="replay" shapeOf={replayShape} />
          <div>
            <div class={classes('replay-board', record.game)}>
              <StaticBoard
                game={tableUiOf(position.view.game)}
                view={position.view}
                events={position.events}
                names={names}
                hands={allHands ? position.hands : undefined}
              />
            </div>
            <div class="replay-controls">
              <p
                class={classes('replay-caption', position.end && 'last', compared && 'comparing')}
                role="status"
                aria-live={playing ? 'off' : 'polite'}
              >
                {compared ? (
                  <Comparison mistake={studied} before={position.view} />
                ) : (
                  <Caption position={position} names={names} />
                )}
              </p>
              <Scrubber timeline={timeline} playback={playback} />
              <RoundPicker timeline={timeline} playback={playback} />
              <select
                aria-label={t.whoseView}
                value={allHands ? ALL : seat}
                onChange={({ currentTarget }) => choose(currentTarget.value)}
              >
                {names.map((_, place) => (
                  <option value={place}>{viewLabel(names, place)}</option>
                ))}
                <option value={ALL}>{t.allHands}</option>
              </select>
              <Transport timeline={timeline} playback={playback} />
              <Button class="replay-try" disabled={position.view.over} onClick={() => tryFrom(at)}>
                {t.tryIt}
              </Button>
              <p class="replay-keys small muted">{t.keys}</p>
            </div>
          </div>
        </div>
        {reviewing && (
          <ReviewPanel
            id={id}
            timeline={timeline}
            names={names}
            seat={seat}
            at={at}
            onSeat={setSeat}
            own={seat === ownSeat}
            onSolve={solve}
            onShow={show}
            onTry={tryFrom}
            onClose={closeReview}
          />
        )}
      </Page>
    </div>
  );
}

/** A game move by move, or with `solve` in the address, one item of its review as a puzzle. */
export function Viewer(props: ViewerProps): JSX.Element {
  const { id, timeline, ownSeat, query, address = replayAddress(id), back = '#/replay' } = props;
  if (!query.has(SOLVE)) return <Moves {...props} address={address} back={back} />;
  const { at, seat } = placeIn(props);
  const review = reviewAddress(address, at, seat);
  return <ReviewPuzzle id={id} timeline={timeline} seat={seat} own={seat === ownSeat} at={at} back={review} />;
}
