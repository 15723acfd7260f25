// Whom a push service may contact about this server: the subject of RFC 8292.

const PLACEHOLDER = 'mailto:potluck@example.com';
const PRIVATE_NAME = /\.(localhost|local|lan|home|internal|invalid|test|example|arpa)$/i;

/** Apple answers 403 to every message whose subject is not at a public domain. */
export function isContact(text: string): boolean {
  const domain = /^(?:mailto:[^\s@:]+@|https:\/\/)([\w.-]+\.[a-z][\w-]+)(?::\d+)?(?:\/\S*)?$/i.exec(text)?.[1];
  return domain !== undefined && !PRIVATE_NAME.test(domain);
}

export const contactOf = (chosen: string | null, publicUrl: URL | null): string =>
  chosen ?? (publicUrl && isContact(publicUrl.origin) ? publicUrl.origin : PLACEHOLDER);
