import type { ComponentType } from 'preact';
import { hasServer } from '../data/has-server.ts';
import type { ScreenProps } from '../data/router.ts';
import { HomeScreen } from '../screens/home/home-screen.tsx';

export type Screen = ComponentType<ScreenProps>;

/** On a static host, shows why the screen cannot work in its place. */
const needingServer = (load: () => Promise<Screen>) => async (): Promise<Screen> => {
  if (hasServer.peek()) return load();
  const { findServer, NoServerScreen } = await import('../screens/no-server.tsx');
  return (await findServer()) ? load() : NoServerScreen;
};

/** By the first part of the address. All but home are fetched when first visited. */
export const SCREENS = new Map<string, () => Promise<Screen>>([
  ['', async () => HomeScreen],
  ['new', async () => (await import('../screens/set-up/set-up-screen.tsx')).SetUpScreen],
  ['play', async () => (await import('../screens/play/play-screen.tsx')).PlayScreen],
  ['host', needingServer(async () => (await import('../screens/online/host-screen.tsx')).HostScreen)],
  ['t', needingServer(async () => (await import('../screens/online/online-screen.tsx')).OnlineScreen)],
  ['f', needingServer(async () => (await import('../screens/family/family-screen.tsx')).FamilyScreen)],
  ['home-screen', async () => (await import('../screens/calls/carry-over-screen.tsx')).CarryOverScreen],
  ['tv', needingServer(async () => (await import('../screens/television/television-screen.tsx')).TelevisionScreen)],
  ['pad', async () => (await import('../screens/pad/pad-screen.tsx')).fetchPadScreen()],
  ['rules', async () => (await import('../screens/learn/rules-screen.tsx')).RulesScreen],
  ['learn', async () => (await import('../screens/learn/guide-screen.tsx')).GuideScreen],
  ['puzzles', async () => (await import('../screens/puzzles/puzzles-screen.tsx')).PuzzlesScreen],
  ['daily', async () => (await import('../screens/daily/daily-screen.tsx')).DailyScreen],
  ['my-deal', async () => (await import('../screens/my-deal/my-deal-screen.tsx')).MyDealScreen],
  ['progress', async () => (await import('../screens/progress/progress-screen.tsx')).ProgressScreen],
  ['backup', async () => (await import('../screens/backup/backup-screen.tsx')).fetchBackupScreen()],
  ['replay', async () => (await import('../screens/replay/replay-screen.tsx')).ReplayScreen],
]);
