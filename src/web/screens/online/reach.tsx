// Who can open a link to this page, and what its reader can do about that.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isLoopback, type Reach } from '../../../room/reach.ts';
import { fetchReach } from '../../data/online/api.ts';
import { t } from '../../messages/online/index.ts';

const UNKNOWN: Reach = { address: null, command: null };

const isHomeNetwork = (host: string): boolean =>
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|\.(local|lan|home\.arpa)$/.test(host);

function advise(link: string, { command }: Reach): JSX.Element | null {
  const { hostname } = new URL(link);
  if (isHomeNetwork(hostname)) return <p class="note small">{t.sameWifi}</p>;
  if (!isLoopback(hostname)) return null;
  return (
    <div class="note small share-advice">
      <p>{t.onlyHere}</p>
      {command && (
        <details>
          <summary>{t.startedIt}</summary>
          <p>{t.startAgain}</p>
          <code translate={false}>{command}</code>
        </details>
      )}
    </div>
  );
}

/** A link to this page as other devices must have it. On the server's own computer, that has another address. */
export function useReachableLink(ownLink: string): { link: string; advice: JSX.Element | null } {
  const [reach, setReach] = useState(isLoopback(location.hostname) ? null : UNKNOWN);
  useEffect(() => {
    if (!reach) fetchReach().then(setReach, () => setReach(UNKNOWN));
  }, []);
  const link = reach?.address
    ? new URL(ownLink.replace(new URL('./', location.href).href, ''), reach.address).href
    : ownLink;
  return { link, advice: reach && advise(link, reach) };
}
