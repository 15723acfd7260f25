import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GAME_IDS, type GameId } from '../../../../games/index.ts';
import { sendPads } from '../../../data/family/pad-outbox.ts';
import { t } from '../../../messages/family-pads/index.ts';
import { t as shell } from '../../../messages/shell/index.ts';
import { Icon } from '../../../ui/icon.tsx';
import { partsOf } from '../../game-parts.ts';
import { Section } from '../section.tsx';
import { addressIn, type VisitProps } from '../visit.ts';

export const padGames = (): GameId[] => GAME_IDS.filter((game) => partsOf(game).pad);

/** The pads that are being kept, and the way to start one. */
export function RealCards({ visit: { family } }: VisitProps): JSX.Element {
  // A pad can be waiting for this browser to become a member's.
  useEffect(() => void sendPads(), []);
  return (
    <Section title={t.realCards}>
      <ul class="family-list" hidden={family.pads.length === 0}>
        {family.pads.map(({ key, game, round, names, scores }) => (
          <li key={key}>
            <p>
              <strong>{t.inRound(shell.games[game], round)}</strong>
              <small>{names.map((name, seat) => `${name}\u00A0(${scores[seat]})`).join(', ')}</small>
            </p>
            <a class="button" href={addressIn(family, 'pad', key)}>
              {t.follow}
            </a>
          </li>
        ))}
      </ul>
      <div class="family-tools">
        {padGames().map((game) => (
          <a class="button" href={addressIn(family, 'new-pad', game)}>
            <Icon name="pencil" />
            {t.keepScore(shell.games[game])}
          </a>
        ))}
      </div>
    </Section>
  );
}
