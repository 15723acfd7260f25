// The English is the bots' own, which the command line prints too.
import { SIXES_SENTENCES } from '../../../bots/sixes/sentences.ts';
import { TEN_PENNIES_SENTENCES } from '../../../bots/ten-pennies/sentences.ts';
import { COMMON_SENTENCES } from '../../../bots/wording.ts';

export default { ...COMMON_SENTENCES, ...SIXES_SENTENCES, ...TEN_PENNIES_SENTENCES };
