import type { ComponentChildren, JSX } from 'preact';
import { useTitle } from '../page.tsx';

export interface LayoutProps {
  readonly title: string;
  readonly terms?: string;
  /** The line along the bottom: what is happening. */
  readonly status?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Layout({ title, terms, status, children }: LayoutProps): JSX.Element {
  useTitle(`${title} · Potluck`);
  return (
    <div class="tv-layout">
      <header>
        <h1>{title}</h1>
        {terms && <p>{terms}</p>}
      </header>
      <div class="tv-body">{children}</div>
      <p class="tv-status" role="status">
        {status}
      </p>
    </div>
  );
}
