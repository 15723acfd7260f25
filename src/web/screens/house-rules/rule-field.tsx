import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { HouseRule } from '../../../core/house-rules.ts';
import { t } from '../../messages/house-rules/index.ts';
import { RANKS, type RuleWords, showRank } from '../../messages/house-rules/rule-words.ts';
import { Button } from '../../ui/button.tsx';
import { Check } from '../../ui/controls/check.tsx';
import { Choices } from '../../ui/controls/choices.tsx';
import { NumberBox } from '../../ui/controls/number-box.tsx';

interface FieldProps<Value, Kind = HouseRule['kind']> {
  readonly rule: Extract<HouseRule, { kind: Kind }>;
  readonly words: RuleWords<unknown>;
  readonly value: Value;
  /** The standard game's value. */
  readonly usual: Value;
  onChange(value: Value): void;
}

function Count({
  rule,
  words: { label, none },
  value,
  usual,
  onChange,
}: FieldProps<number | null, 'count'>): JSX.Element {
  const lastNumber = useRef(usual ?? rule.min);
  if (value !== null) lastNumber.current = value;
  const step = (by: number): void => onChange(Math.min(rule.max, Math.max(rule.min, (value ?? 0) + by)));
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="row">
        {value !== null && (
          <>
            <Button icon="minus" label={t.less(label)} aria-disabled={value <= rule.min} onClick={() => step(-1)} />
            <NumberBox label={label} value={value} min={rule.min} max={rule.max} onChange={onChange} />
            <Button icon="plus" label={t.more(label)} aria-disabled={value >= rule.max} onClick={() => step(1)} />
          </>
        )}
        {none && (
          <Check label={none} checked={value === null} onChange={(off) => onChange(off ? null : lastNumber.current)} />
        )}
      </div>
    </fieldset>
  );
}

interface Cell {
  readonly caption: string;
  readonly value: number;
  onChange(value: number): void;
}

function Cells(props: { legend: string; min: number; max: number; cells: readonly Cell[] }): JSX.Element {
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      <div class="rule-cells">
        {props.cells.map(({ caption, ...cell }) => (
          <div key={caption}>
            <span aria-hidden="true">{caption}</span>
            <NumberBox label={`${props.legend}: ${caption}`} min={props.min} max={props.max} {...cell} />
          </div>
        ))}
      </div>
    </fieldset>
  );
}

function CountsByRound({ rule, words, value, onChange }: FieldProps<number[][], 'counts-by-round'>): JSX.Element {
  const setRound = (index: number, sizes: number[]): void => onChange(value.with(index, sizes));
  return (
    <fieldset class="stack rule-rounds">
      <legend>{words.label}</legend>
      {value.map((sizes, index) => (
        <div class="rule-round" key={index}>
          <span>{t.round(index + 1)}</span>
          <div class="row">
            {sizes.map((size, set) => (
              <NumberBox
                key={set}
                label={t.setSize(index + 1, set + 1)}
                value={size}
                min={rule.min}
                max={rule.max}
                onChange={(changed) => setRound(index, sizes.with(set, changed))}
              />
            ))}
          </div>
          <Button
            kind="quiet"
            icon="minus"
            label={t.removeSet(index + 1)}
            aria-disabled={sizes.length === 1}
            onClick={() => sizes.length > 1 && setRound(index, sizes.slice(0, -1))}
          />
          <Button
            kind="quiet"
            icon="plus"
            label={t.addSet(index + 1)}
            aria-disabled={sizes.length === rule.perRound}
            onClick={() => sizes.length < rule.perRound && setRound(index, [...sizes, rule.min])}
          />
        </div>
      ))}
      <div class="row">
        <Button
          size="small"
          aria-disabled={value.length === rule.rounds}
          onClick={() => value.length < rule.rounds && onChange([...value, value[value.length - 1]])}
        >
          {t.addRound}
        </Button>
        <Button
          size="small"
          aria-disabled={value.length === 1}
          onClick={() => value.length > 1 && onChange(value.slice(0, -1))}
        >
          {t.removeRound}
        </Button>
      </div>
    </fieldset>
  );
}

/** The control for one house rule, chosen by the rule's shape. */
export function RuleField(props: FieldProps<unknown>): JSX.Element {
  const { rule, words, value, onChange } = props;
  switch (rule.kind) {
    case 'flag':
      return <Check label={words.label} checked={value === true} onChange={onChange} />;
    case 'choice':
      return (
        <Choices
          legend={words.label}
          options={rule.options}
          value={value}
          show={words.option ?? String}
          onChange={onChange}
        />
      );
    case 'count':
      return <Count {...(props as FieldProps<number | null, 'count'>)} />;
    case 'counts-by-round':
      return <CountsByRound {...(props as FieldProps<number[][], 'counts-by-round'>)} />;
    case 'count-by-round': {
      const cells = (value as number[]).map((count, index, counts) => ({
        caption: t.round(index + 1),
        value: count,
        onChange: (changed: number) => onChange(counts.with(index, changed)),
      }));
      return <Cells legend={words.label} min={rule.min} max={rule.max} cells={cells} />;
    }
    case 'count-by-rank': {
      const counts = value as Record<string, number>;
      const cells = RANKS.map((rank) => ({
        caption: showRank(rank, t.joker),
        value: counts[rank],
        onChange: (changed: number) => onChange({ ...counts, [rank]: changed }),
      }));
      return <Cells legend={words.label} min={rule.min} max={rule.max} cells={cells} />;
    }
  }
}
