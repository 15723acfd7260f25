// The list of games that have a pad, for a server. The page fetches each game's scoring with the rest of its pad.
import { scorings } from '../scoring.ts';
import { scoring as sixes } from './sixes/scoring.ts';
import { scoring as tenPennies } from './ten-pennies/scoring.ts';

scorings.set('ten-pennies', tenPennies).set('sixes', sixes);
