import type { ComponentType } from 'preact';
import { FrontPage } from './front/front-page.tsx';
import { SettingsPage } from './settings/settings-page.tsx';
import type { FamilyPageProps } from './visit.ts';

/** A member's pages, by the part of the address after the family's link. */
export const FAMILY_PAGES = new Map<string, ComponentType<FamilyPageProps>>([
  ['', FrontPage],
  ['settings', SettingsPage],
]);
