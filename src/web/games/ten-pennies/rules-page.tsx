import type { JSX } from 'preact';
import { JOKER, parseCard, parseCards, RANKS, type RankName } from '../../../core/card.ts';
import { checkSet } from '../../../games/ten-pennies/check.ts';
import { leftoverOf } from '../../../games/ten-pennies/ledger.ts';
import { packOf } from '../../../games/ten-pennies/pack.ts';
import type { TenPenniesRules } from '../../../games/ten-pennies/rules.ts';
import { isWild, termsOf, wildRanks } from '../../../games/ten-pennies/terms.ts';
import { nameCard } from '../../messages/cards/index.ts';
import { t as house } from '../../messages/house-rules/index.ts';
import { showRank } from '../../messages/house-rules/rule-words.ts';
import { t } from '../../messages/rules/index.ts';
import { ContractShape, nameRank, RankCard } from '../../screens/learn/card-pictures.tsx';
import { Cards, type GameRulesProps, Picture, Rule, Section } from '../../screens/learn/rules-parts.tsx';
import { Coin } from '../../ui/coin.tsx';
import { range } from '../../ui/controls/choices.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PlayingCard } from '../../ui/playing-card.tsx';
import { nameContract } from './table/words.ts';

type Props = GameRulesProps<TenPenniesRules>;

const EXAMPLES = { plain: '7C 7D 7H', wild: 'KS KD JK', twins: '4H 4H 4S', run: '5S 6S 7S', wilds: '9C 9D JK JK' };
const LEFT_IN_HAND = '4C KH AS';

function Sets({ rules, changed }: Props): JSX.Element {
  const words = t.pennies;
  const terms = termsOf(rules, 1);
  return (
    <Section title={words.sets}>
      <p>{words.set}</p>
      <Rule house={changed('duplicates')}>{house.rules['ten-pennies'].duplicates.say(rules.duplicates)}</Rule>
      <p class="rules-screen-only">{words.inFirstRound}</p>
      <ul class="rules-examples cloth">
        {Object.entries(EXAMPLES).map(([name, cards]) => {
          const allowed = checkSet(parseCards(cards), terms) === null;
          return (
            <li key={name}>
              <Cards cards={cards} isWild={(card) => isWild(parseCard(card), terms)} />
              {words.examples[name as keyof typeof EXAMPLES]}
              <strong class={allowed ? 'verdict yes' : 'verdict no'}>
                <Icon name={allowed ? 'check' : 'close'} /> {allowed ? t.allowed : t.notAllowed}
              </strong>
            </li>
          );
        })}
      </ul>
      <Rule ours>{words.naturals}</Rule>
    </Section>
  );
}

function Rounds({ rules, changed }: Props): JSX.Element {
  const words = t.pennies;
  const said = house.rules['ten-pennies'];
  return (
    <Section title={words.rounds}>
      <p>{words.contracts}</p>
      <table class="sheet rules-rounds">
        <thead>
          <tr>
            {[words.round, words.contract, words.wild, words.mostWilds].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rules.contracts.map((contract, index) => {
            const terms = termsOf(rules, index + 1);
            return (
              <tr>
                <th scope="row">{terms.round}</th>
                <td>
                  <span class="rules-screen-only">
                    <ContractShape contract={contract} />
                    {nameContract(contract)}
                  </span>
                  <span class="rules-print-only">{contract.join('+')}</span>
                </td>
                <td>
                  <span class="rules-ranks">
                    {wildRanks(terms).map((rank) => (
                      <RankCard rank={rank} label={nameRank(rank)} />
                    ))}
                  </span>
                  <span class="rules-print-only">
                    {wildRanks(terms)
                      .map((rank) => showRank(rank, house.joker))
                      .join(' ')}
                  </span>
                </td>
                <td>{terms.wildLimit}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Rule house={changed('acesAndTwosWildFrom')}>{said.acesAndTwosWildFrom.say(rules.acesAndTwosWildFrom)}</Rule>
      {rules.twosWildFrom !== null && <Rule house>{said.twosWildFrom.say(rules.twosWildFrom)}</Rule>}
      <Rule ours aside house={changed('contracts')}>
        {changed('contracts') ? said.contracts.say(rules.contracts) : words.restored}
      </Rule>
      <Rule ours aside house={changed('wildLimits')}>
        {changed('wildLimits') ? said.wildLimits.say(rules.wildLimits) : words.limits}
      </Rule>
    </Section>
  );
}

function Turn({ rules, changed }: Props): JSX.Element {
  const words = t.pennies;
  const said = house.rules['ten-pennies'];
  return (
    <Section title={t.turn}>
      <ol class="rules-steps">
        <li>
          <h3>{words.offerTitle}</h3>
          <p>{words.offer}</p>
          <Rule house={changed('buyDraws', 'ownBuyDraws')}>
            {said.buyDraws.say(rules.buyDraws)} {rules.ownBuyDraws !== null && said.ownBuyDraws.say(rules.ownBuyDraws)}
          </Rule>
          <Picture caption={words.offerPicture(rules.buyDraws)}>
            <span class="rules-payment">
              <Coin kind="penny" />
              <Icon name="forward" />
            </span>
            <PlayingCard card="8H" label={nameCard('8H')} />
            {rules.buyDraws > 0 && <Icon name="plus" />}
            <span class="rules-cards">
              {range(1, rules.buyDraws).map(() => (
                <PlayingCard />
              ))}
            </span>
          </Picture>
          <Rule ours house={changed('buys')}>
            {said.buys.say(rules.buys)} {rules.buys !== null && !rules.freeDiscard && words.skipped}
          </Rule>
          <Rule ours house={changed('buyOwnDiscard')}>
            {said.buyOwnDiscard.say(rules.buyOwnDiscard)}
          </Rule>
          {!rules.buyAfterContract && <Rule house>{said.buyAfterContract.say(false)}</Rule>}
          {rules.freeDiscard && (
            <Rule house>
              {said.freeDiscard.say(true)} {words.taken}
            </Rule>
          )}
        </li>
        <li>
          <h3>{words.drawTitle}</h3>
          <Rule house={changed('turnDraws')}>{words.draw(rules.turnDraws, rules.freeDiscard)}</Rule>
        </li>
        <li>
          <h3>{words.meldTitle}</h3>
          <p>{words.meld}</p>
          <Picture caption={words.layoffPicture}>
            <PlayingCard card="QS" label={nameCard('QS')} />
            <Icon name="forward" />
            <Cards cards="QC QD QH" />
          </Picture>
          <Rule ours>{words.allAtOnce}</Rule>
          <Rule ours house={changed('limitLayoffs')}>
            {said.limitLayoffs.say(rules.limitLayoffs)}
          </Rule>
          <Rule ours house={rules.swapWilds}>
            {said.swapWilds.say(rules.swapWilds)} {rules.swapWilds && words.swapped}
          </Rule>
        </li>
        <li>
          <h3>{words.discardTitle}</h3>
          <p>{words.discard}</p>
        </li>
      </ol>
      <p>{words.out}</p>
    </Section>
  );
}

function Scoring({ rules, changed }: Props): JSX.Element {
  const words = t.pennies;
  const values = [...new Set(Object.values(rules.points))].sort((a, b) => a - b);
  const worth = (points: number): RankName[] => RANKS.filter((rank) => rules.points[rank] === points);
  const { points, cards } = leftoverOf(parseCards(LEFT_IN_HAND), rules);
  return (
    <Section title={words.scoring}>
      <p>{words.score}</p>
      <dl class="rules-points">
        {values.map((value) => (
          <div key={value}>
            <dt>{words.points(value)}</dt>
            <dd class="rules-ranks">
              {worth(value).map((rank) => (
                <RankCard rank={rank} label={nameRank(rank)} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="rules-print-only">
        <strong>{house.rules['ten-pennies'].points.say(rules.points)}</strong>
      </p>
      <Rule ours aside house={changed('points')}>
        {changed('points') ? house.rules['ten-pennies'].points.say(rules.points) : words.values}
      </Rule>
      <Picture caption={words.example(words.points(points), cards)}>
        <Cards cards={LEFT_IN_HAND} />
      </Picture>
      <Rule ours>{words.notBuys}</Rule>
    </Section>
  );
}

export function TenPenniesRulesText(props: Props): JSX.Element {
  const { players, rules, changed } = props;
  const words = t.pennies;
  return (
    <>
      <Section title={t.aim}>
        <p class="rules-lead">{words.aim(rules.contracts.length)}</p>
        <Picture>
          <Cards cards="3C 3D 3H" />
          <Cards cards="KS KD JK" isWild={(card) => parseCard(card) === JOKER} />
        </Picture>
      </Section>
      <Section title={t.setUp}>
        <Rule house={changed('decks')}>{words.pack(players, rules.decks, packOf(rules.decks).length)}</Rule>
        <p>{words.cut}</p>
        <Rule ours>{words.cutTies}</Rule>
        <Rule house={changed('cardsDealt')}>{words.deal(rules.cardsDealt)}</Rule>
        <p>{words.first}</p>
      </Section>
      <Sets {...props} />
      <Rounds {...props} />
      <Turn {...props} />
      <Section title={words.stock}>
        <Rule ours house={changed('restocks')}>
          {rules.restocks > 0 && words.restock} {house.rules['ten-pennies'].restocks.say(rules.restocks)}{' '}
          {rules.restocks > 0 && words.nobodyOut}
        </Rule>
      </Section>
      <Scoring {...props} />
      <Section title={words.winning}>
        <p>{words.win}</p>
        <Rule ours>{words.ties}</Rule>
      </Section>
    </>
  );
}
