import type { TableUi } from '../../../table/table-ui.ts';
import { tenPenniesTableUi } from './index.tsx';
import { useControls } from './use-controls.tsx';
import { useSharedOffer } from './who-buys.tsx';
import type { View } from './words.ts';

export const tenPenniesSharedTableUi: TableUi<View> = {
  ...tenPenniesTableUi,
  useControls: (player) => useControls(player, useSharedOffer(player)),
};
