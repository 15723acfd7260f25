import type { JSX } from 'preact';
import { cardOf, makeCard, RANKS, SUITS, suitOf } from '../../../core/card.ts';
import type { SixesRules } from '../../../games/sixes/house-rules.ts';
import { type Layout, layoutOf, playableOn } from '../../../games/sixes/layout.ts';
import { has, masksOf } from '../../../games/sixes/masks.ts';
import { t as house } from '../../messages/house-rules/index.ts';
import { t } from '../../messages/rules/index.ts';
import { nameRank } from '../../screens/learn/card-pictures.tsx';
import { type GameRulesProps, Picture, Rule, Section } from '../../screens/learn/rules-parts.tsx';
import { classes } from '../../ui/classes.ts';
import { Coin } from '../../ui/coin.tsx';
import { Icon } from '../../ui/icon.tsx';
import { drawShapes } from '../../ui/logo.tsx';
import { POT } from '../../ui/logo-shapes.ts';
import { PlayingCard } from '../../ui/playing-card.tsx';
import { look } from './table/look.ts';

/** How far each column of the picture has grown from the opener, down and up, from the lead's suit on. One is not open. */
const GROWN = [[2, 1], [0, 2], null, [0, 0]];

function Columns({ layout }: { readonly layout: Layout }): JSX.Element {
  const { deck, name: nameCard } = look();
  const middle = layout.ranks.indexOf(layout.opener);
  const played = masksOf(
    GROWN.flatMap((grown, place) =>
      grown
        ? layout.ranks
            .slice(middle - grown[0], middle + grown[1] + 1)
            .map((rank) => cardOf(rank, (suitOf(layout.lead) + place) % SUITS.length))
        : [],
    ),
  );
  const playable = playableOn(played, layout);
  const ranks = layout.ranks.slice(middle - 3, middle + 4).reverse();
  return (
    <div class="rules-columns">
      {SUITS.map((_, suit) =>
        ranks.map((rank, row) => {
          const card = cardOf(rank, suit);
          const next = has(playable, card);
          if (!next && !has(played, card)) return null;
          const name = nameCard(makeCard(card));
          return (
            <span
              class={classes(next && 'next', next && rank < layout.opener && 'below')}
              style={{ gridArea: `${row + 1} / ${suit + 1}` }}
            >
              <PlayingCard card={makeCard(card)} deck={deck} edge="top" label={next ? t.sixes.next(name) : name} />
            </span>
          );
        }),
      )}
    </div>
  );
}

export function SixesRulesText({ players, rules, changed }: GameRulesProps<SixesRules>): JSX.Element {
  const { sixes: words } = t;
  const { deck, name: nameCard } = look();
  const { ante, chips, deck: cards, mayPass, opener, payForCardsLeft } = house.rules.sixes;
  const layout = layoutOf(rules);
  const lead = nameCard(makeCard(layout.lead));
  const each = Math.floor(rules.deck / players);
  const more = rules.deck % players;
  return (
    <>
      <Section title={t.aim}>
        <p class="rules-lead">{words.aim}</p>
        <Picture caption={words.picture}>
          <Columns layout={layout} />
        </Picture>
      </Section>
      <Section title={t.setUp}>
        <Rule house={changed('deck')}>
          <span class="rules-screen-only">{words.deck(rules.deck)}</span>
          <span class="rules-print-only">{cards.say(rules.deck)}</span>{' '}
          {rules.deck < 52 && words.gap(nameRank(RANKS[layout.ranks.at(-4) as number]))}
        </Rule>
        <Picture>
          <span class="rules-suit">
            {layout.ranks.map((rank) => {
              const card = makeCard(cardOf(rank, suitOf(layout.lead)));
              return <PlayingCard card={card} deck={deck} label={nameCard(card)} bold />;
            })}
          </span>
        </Picture>
        {rules.deck < 52 && <p>{words.spanish}</p>}
        <Rule house={changed('chips')}>{chips.say(rules.chips)}</Rule>
        {rules.ante > 0 && (
          <Rule house>
            {ante.say(rules.ante)} {words.shortOfAnte}
          </Rule>
        )}
        <Rule ours={more > 0}>{more > 0 ? words.unevenDeal(players, each, more) : words.evenDeal(players, each)}</Rule>
        <Rule ours>{words.anyCount}</Rule>
      </Section>
      <Section title={t.turn}>
        {changed('opener') && <Rule house>{opener.say(rules.opener)}</Rule>}
        <Rule house={changed('leadSuit')}>{words.lead(lead)}</Rule>
        <p>{words.play(rules.opener)}</p>
        <p class="note good">{words.tip}</p>
      </Section>
      <Section title={words.passing}>
        <Picture caption={words.pass}>
          <span class="rules-payment">
            <Coin kind="chip" />
            <Icon name="forward" />
            <svg class="rules-pot" viewBox="0 24 64 40" aria-hidden="true">
              {drawShapes(POT)}
            </svg>
          </span>
        </Picture>
        <p class="rules-print-only">{words.pass}</p>
        <Rule ours house={rules.mayPass}>
          {mayPass.say(rules.mayPass)} {rules.mayPass && words.mayPassIf}
        </Rule>
      </Section>
      <Section title={words.roundEnd}>
        <p>{words.out}</p>
        {rules.payForCardsLeft && <Rule house>{payForCardsLeft.say(true)}</Rule>}
        <p>{words.nextDealer(lead)}</p>
      </Section>
      <Section title={words.gameEnd}>
        {rules.maxRounds === null ? <p>{words.end}</p> : <Rule house>{words.endAfter(rules.maxRounds)}</Rule>}
        <Rule ours house={rules.endAtOnce}>
          {rules.endAtOnce ? words.atOnce : words.checked}
        </Rule>
        <Rule ours>{words.ties}</Rule>
      </Section>
    </>
  );
}
