// The service worker's part in Web Push.
import type { Pushed } from '../../room/push-wire.ts';
import { chooseLanguage } from '../data/languages.ts';
import { leftByPage, renewSubscription } from '../data/push/subscription.ts';
import en from '../messages/notifications/en.ts';
import es from '../messages/notifications/es.ts';
import kk from '../messages/notifications/kk.ts';
import so from '../messages/notifications/so.ts';
import shellEn from '../messages/shell/en.ts';
import shellEs from '../messages/shell/es.ts';
import shellKk from '../messages/shell/kk.ts';
import shellSo from '../messages/shell/so.ts';
import { type Tab, worker } from './worker-scope.ts';

const WORDS = { en: [en, shellEn], es: [es, shellEs], so: [so, shellSo], kk: [kk, shellKk] } as const;

function read(data: { json(): unknown } | null): Partial<Pushed> {
  try {
    return { ...(data?.json() as object) };
  } catch {
    return {};
  }
}

/** Safari ends a subscription whose messages show nothing, so even one that cannot be read shows something. */
async function show({ kind, game, names = [], link = '#/', language, badge }: Partial<Pushed>): Promise<void> {
  const lang = chooseLanguage(language ? [language] : navigator.languages);
  const [t, shell] = WORDS[lang];
  const title = (kind && t.titles[kind]) ?? t.news;
  const options = {
    body: t.about((game && shell.games[game]) ?? 'Potluck', names),
    lang,
    tag: link,
    renotify: true,
    icon: 'icon-192.png',
  };
  // Safari does not replace a notification by its tag.
  for (const earlier of await worker.registration.getNotifications({ tag: link })) earlier.close();
  await worker.registration.showNotification(title, options);
  if (badge !== undefined) await navigator.setAppBadge?.(badge).catch(() => {});
}

/** Brings up the tab that is there already, or else leads one there, or opens one. */
async function open(link: string): Promise<unknown> {
  const { scope } = worker.registration;
  const url = scope + (link.startsWith('#/') ? link : '');
  const tabs = await worker.clients.matchAll({ type: 'window' });
  const tab: Tab | undefined = tabs.find((each) => each.url === url) ?? tabs.at(0);
  if (!tab) return worker.clients.openWindow(url);
  return Promise.all([tab.url === url || tab.navigate(url), tab.focus()]).catch(() => worker.clients.openWindow(url));
}

async function renew(): Promise<void> {
  const choices = await leftByPage();
  if (choices) await renewSubscription(worker.registration.pushManager, choices);
}

export function answerPushes(): void {
  worker.addEventListener('push', (event) => event.waitUntil(show(read(event.data))));
  worker.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
  worker.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew()));
}
