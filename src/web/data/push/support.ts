// Whether this browser can be sent notifications, or why not.

export type Obstacle = 'insecure' | 'oldIos' | 'homeScreen' | 'unsupported' | 'blocked';

/** An iPad calls itself a Mac. */
export const isIos = ({ userAgent, maxTouchPoints } = navigator): boolean =>
  /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** Push came with iOS 16.4. Safari gives its own version, and other browsers only the system's. */
function isOldIos(): boolean {
  const { userAgent } = navigator;
  const [, major, minor] = /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? /OS (\d+)_(\d+)/.exec(userAgent) ?? [];
  return 100 * Number(major) + Number(minor) < 1604;
}

export function findObstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure';
  if ('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator) {
    return Notification.permission === 'denied' ? 'blocked' : null;
  }
  if (!isIos()) return 'unsupported';
  if (isOldIos()) return 'oldIos';
  return isInstalled() ? 'unsupported' : 'homeScreen';
}
