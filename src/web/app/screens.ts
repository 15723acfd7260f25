import type { ComponentType } from 'preact';
import { HomeScreen } from '../home/home-screen.tsx';
import type { ScreenProps } from '../router.ts';

export type Screen = ComponentType<ScreenProps>;

/** By the first part of the address. All but home are fetched when first visited. */
export const SCREENS = new Map<string, () => Promise<Screen>>([
  ['', async () => HomeScreen],
  ['new', async () => (await import('../set-up/set-up-screen.tsx')).SetUpScreen],
  ['play', async () => (await import('../local/local-screen.tsx')).LocalScreen],
  ['host', async () => (await import('../online/host-screen.tsx')).HostScreen],
  ['t', async () => (await import('../online/online-screen.tsx')).OnlineScreen],
  ['pad', async () => (await import('../pad/pad-screen.tsx')).PadScreen],
  ['rules', async () => (await import('../learn/rules-screen.tsx')).RulesScreen],
  ['learn', async () => (await import('../learn/guide-screen.tsx')).GuideScreen],
  ['replay', async () => (await import('../replay/replay-screen.tsx')).ReplayScreen],
]);
