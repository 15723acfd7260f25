import type { ComponentChildren, JSX } from 'preact';
import { writeNumber } from '../../messages/locales.ts';

export interface FiguresProps {
  readonly caption: string;
  /** The first is over the names. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly [name: ComponentChildren, ...figures: number[]])[];
}

/** A table of people's figures. Three columns of them fit a small phone; with large text it scrolls sideways. */
export function Figures({ caption, headings, rows }: FiguresProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <div class="family-figures" tabIndex={0}>
      <table class="sheet">
        <caption class="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...figures]) => (
            <tr>
              <th scope="row">{name}</th>
              {figures.map((figure) => (
                <td>{writeNumber(Math.round(100 * figure) / 100)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
