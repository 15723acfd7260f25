import type { JSX } from 'preact';

export type Figure = readonly [name: string, figure: string, note?: string | false];

export const FigureRow = ({ figures }: { readonly figures: readonly Figure[] }): JSX.Element => (
  <dl class="progress-figures">
    {figures.map(([name, figure, note]) => (
      <div>
        <dt>{name}</dt>
        <dd>
          <strong>{figure}</strong> <span class="small muted">{note}</span>
        </dd>
      </div>
    ))}
  </dl>
);
