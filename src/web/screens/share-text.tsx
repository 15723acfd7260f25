import type { JSX } from 'preact';
import { t } from '../messages/online/index.ts';
import { Button } from '../ui/button.tsx';
import { CopyLink } from './online/copy-link.tsx';
import { useReachableLink } from './online/reach.tsx';

/** An address of this page, as a link that others can open. */
export const usePageLink = (address: string): ReturnType<typeof useReachableLink> =>
  useReachableLink(location.origin + location.pathname + address);

/** A link, or some lines that end in one, to copy or send. */
export const ShareText = ({ text, ...words }: { text: string; label: string; action?: string }): JSX.Element => (
  <CopyLink link={text} {...words}>
    {'share' in navigator && (
      <Button icon="share" onClick={() => navigator.share({ text }).catch(() => {})}>
        {t.share}
      </Button>
    )}
  </CopyLink>
);
