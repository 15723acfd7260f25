import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_LEVELS } from '../../../bots/levels.ts';
import type { GameId } from '../../../games/index.ts';
import { reviewing } from '../../data/history/background-review.ts';
import { writeNumber } from '../../messages/locales.ts';
import { t } from '../../messages/progress/index.ts';
import { t as shell } from '../../messages/shell/index.ts';
import { Chart } from '../../table/endings/chart.tsx';
import { lossRate, MEASURED_GAMES, type Reviewed, reviewsIn, variantsIn } from './figures.ts';
import { typicalLoss } from './next-level.ts';
import type { Result, Variant } from './results.ts';
import { nameOpponents, nameVariant } from './words.ts';

const CHARTED_GAMES = 50;

const whole = (figure: number): string => writeNumber(Math.round(figure));

interface MeasureProps {
  readonly game: GameId;
  readonly variant: Variant;
  readonly reviews: readonly Reviewed[];
}

function Measure({ game, variant, reviews }: MeasureProps): JSX.Element {
  const typical = typicalLoss(game, variant);
  const earlier = reviews.slice(MEASURED_GAMES);
  const rates = reviews
    .slice(0, CHARTED_GAMES)
    .map((_, place) => lossRate(reviews.slice(place, place + MEASURED_GAMES)))
    .reverse();
  return (
    <>
      <p>
        <strong class="progress-figure">{whole(lossRate(reviews))}</strong> {t.givenAway[reviews[0].unit]}
      </p>
      <p>
        {t.overLatest(Math.min(reviews.length, MEASURED_GAMES))}{' '}
        {earlier.length > 0 && t.before(whole(lossRate(earlier)))}
      </p>
      {rates.length > 1 && (
        <Chart
          label={t.playChart(rates.length, whole(rates[0]), whole(rates[rates.length - 1]))}
          names={[shell.you]}
          rows={rates.map((rate) => [rate])}
          winners={[0]}
        />
      )}
      {typical && (
        <p class="small">
          {t.botsGiveAway}{' '}
          {BOT_LEVELS.map((level) => `${nameOpponents(level)}\u00A0${whole(typical[level])}`).join(' · ')}
        </p>
      )}
    </>
  );
}

/** Drawn by itself, since it changes many times a second. */
const UnderWay = (): JSX.Element | null =>
  reviewing.value && (
    <label class="field small muted">
      <span>{t.reviewing}</span>
      <progress value={reviewing.value.done} />
    </label>
  );

export function PlayMeasure({
  game,
  results,
}: {
  readonly game: GameId;
  readonly results: readonly Result[];
}): JSX.Element {
  const variants = variantsIn(results.filter((result) => reviewsIn([result]).length > 0));
  const [chosen, setChosen] = useState(0);
  const variant = variants.at(chosen) ?? variants.at(0);
  return (
    <section class="panel stack" aria-labelledby="progress-play">
      <h2 id="progress-play">{t.play}</h2>
      {variants.length > 1 && (
        <select
          aria-label={t.variant}
          value={chosen}
          onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
        >
          {variants.map((each, place) => (
            <option value={place}>{nameVariant(game, each)}</option>
          ))}
        </select>
      )}
      {variant ? (
        <Measure
          game={game}
          variant={variant}
          reviews={reviewsIn(results.filter((result) => result.variant === variant))}
        />
      ) : (
        <p>{t.noReviews}</p>
      )}
      <UnderWay />
      <p class="small muted">{t.aboutPlay}</p>
    </section>
  );
}
