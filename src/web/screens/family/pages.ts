import type { ComponentType } from 'preact';
import { FrontPage } from './front/front-page.tsx';
import { GamesPage } from './games/game-list.tsx';
import { GamePage } from './games/game-page.tsx';
import { ReplayPage } from './games/replay-page.tsx';
import { NightPage } from './night/game-night.tsx';
import { FollowPage, NewPadPage } from './pads/pad-pages.tsx';
import { SettingsPage } from './settings/settings-page.tsx';
import { StandingsPage } from './standings/standings-page.tsx';
import type { FamilyPageProps } from './visit.ts';

/** A member's pages, by the part of the address after the family's link. */
export const FAMILY_PAGES = new Map<string, ComponentType<FamilyPageProps>>([
  ['', FrontPage],
  ['games', GamesPage],
  ['game', GamePage],
  ['replay', ReplayPage],
  ['standings', StandingsPage],
  ['night', NightPage],
  ['new-pad', NewPadPage],
  ['pad', FollowPage],
  ['settings', SettingsPage],
]);
