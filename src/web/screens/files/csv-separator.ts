import { separatorFor } from '../../../pad/csv.ts';
import { language } from '../../data/preferences.ts';

/** The spreadsheet follows the device's region. Few devices are set to Kazakh, so for it the page's language decides. */
export const csvSeparator = (): string => separatorFor(language.value === 'kk' ? 'kk' : navigator.language);
