import { InvalidArgumentError } from 'commander';
import { quote } from '../../core/refusal.ts';
import { isContact } from '../../server/push/contact.ts';
import { isPushHost, KNOWN_PUSH_HOSTS } from '../../server/push/hosts.ts';

export function pushHosts(text: string): string[] {
  if (text === 'none') return [];
  return text.split(',').flatMap((part) => {
    const entry = part.trim().toLowerCase();
    if (entry === 'known') return KNOWN_PUSH_HOSTS;
    if (isPushHost(entry)) return entry;
    throw new InvalidArgumentError(
      `${quote(entry)} is not "known", a host such as push.example.com or *.example.com, or an origin such as https://example.com:8443.`,
    );
  });
}

export function pushContact(text: string): string {
  if (isContact(text)) return text;
  throw new InvalidArgumentError('It must be a mailto: or https: address at a public domain, or Apple refuses it.');
}
