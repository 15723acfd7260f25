import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_KEEP_DAYS, DEFAULT_LIMITS } from '../server/limits.ts';
import { KNOWN_PUSH_HOSTS } from '../server/push/hosts.ts';
import { LOG_LEVELS } from '../server/settings.ts';
import { decimalNumber, wholeNumber } from './flags.ts';
import { pushContact, pushHosts } from './hosting/push-flags.ts';
import type { StoreFlags } from './hosting/stores.ts';
import { USUAL_PORT } from './hosting/usual-port.ts';

/** A flag that can also come from the environment, where an empty value counts as none. */
function setting(flags: string, about: string, variable: string, unset = /^$/): Option {
  if (unset.test(process.env[variable] ?? '')) return new Option(flags, `${about} [${variable}]`);
  return new Option(flags, about).env(variable);
}

function webAddress(text: string): URL {
  if (URL.canParse(text) && /^https?:$/.test(new URL(text).protocol)) return new URL(text);
  throw new InvalidArgumentError('It must be an address such as https://example.com/cards/.');
}

function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

function daysOrForever(text: string): number | 'forever' {
  try {
    return text === 'forever' ? text : wholeNumber(1, 100_000)(text);
  } catch {
    throw new InvalidArgumentError('It must be a whole number of days, from 1, or "forever".');
  }
}

const data = (): Option =>
  setting('--data <dir>', "the SQLite store's folder (default: your data folder)", 'POTLUCK_DATA').argParser(notEmpty);

const publicUrl = (): Option =>
  setting('--public-url <url>', 'the address that people use, behind a proxy', 'POTLUCK_PUBLIC_URL').argParser(
    webAddress,
  );

const limit = (name: string, what: string, usual: number): Option =>
  setting(`--${name} <n>`, what, `POTLUCK_${name.toUpperCase().replaceAll('-', '_')}`)
    .argParser(wholeNumber(1, 1_000_000_000))
    .default(usual);

const serveOptions = (): Option[] => [
  setting('--port <n>', `0 for any (default: ${USUAL_PORT}, or the next that is free)`, 'PORT').argParser(
    wholeNumber(0, 65_535),
  ),
  setting('--host <address>', '0.0.0.0 opens it to your home network', 'POTLUCK_HOST')
    .argParser(notEmpty)
    .default('127.0.0.1'),
  data(),
  setting('--database <url>', 'keep the tables in PostgreSQL: postgres://…', 'DATABASE_URL'),
  publicUrl(),
  setting('--trust-proxy <addresses>', 'believe X-Forwarded-For from these, e.g. loopback', 'POTLUCK_TRUST_PROXY'),
  setting('--passphrase <text>', 'only those who know it can make tables or families', 'POTLUCK_PASSPHRASE').argParser(
    notEmpty,
  ),
  setting(
    '--push-hosts <hosts>',
    'push services to post to, with commas: "known", others, or "none"',
    'POTLUCK_PUSH_HOSTS',
  )
    .argParser(pushHosts)
    .default(KNOWN_PUSH_HOSTS, 'known'),
  setting('--push-contact <url>', 'a mailto: or https: address for push services', 'POTLUCK_PUSH_CONTACT').argParser(
    pushContact,
  ),
  setting('--metrics <state>', 'whether /metrics answers', 'POTLUCK_METRICS').choices(['on', 'off']).default('on'),
  setting(
    '--keep-days <n>',
    'keep a table this long after it was last changed or open, or "forever"',
    'POTLUCK_KEEP_DAYS',
  )
    .argParser(daysOrForever)
    .default(DEFAULT_KEEP_DAYS),
  setting(
    '--backup-hours <n>',
    'back a SQLite store up this often (default: 0, never)',
    'POTLUCK_BACKUP_HOURS',
  ).argParser(decimalNumber(0, 8760)),
  setting('--keep-backups <n>', 'how many of those backups to keep', 'POTLUCK_KEEP_BACKUPS')
    .argParser(wholeNumber(1, 10_000))
    .default(7),
  setting(
    '--backup-dir <dir>',
    "where they go (default: backups, in the store's folder)",
    'POTLUCK_BACKUP_DIR',
  ).argParser(notEmpty),
  setting('--log-level <level>', 'warn on a terminal, otherwise info', 'POTLUCK_LOG_LEVEL').choices(LOG_LEVELS),
  limit('tables-per-minute', 'new tables from one address', DEFAULT_LIMITS.tablesPerMinute),
  limit('guesses-per-minute', 'wrong passphrases from one address', DEFAULT_LIMITS.guessesPerMinute),
  limit(
    'moves-per-minute',
    'moves and other commands from one address, and as many by its bots',
    DEFAULT_LIMITS.movesPerMinute,
  ),
  limit('chat-per-minute', 'chat messages from one seat', DEFAULT_LIMITS.chatPerMinute),
  limit('requests-per-minute', 'requests of any kind from one address', DEFAULT_LIMITS.requestsPerMinute),
  limit('sockets', 'open sockets from one address', DEFAULT_LIMITS.sockets),
  setting('--no-rate-limit', 'lift those limits, for load tests', 'POTLUCK_NO_RATE_LIMIT', /^(|0|false|no)$/i),
];

/** A flag outranks the environment, even one for the other kind of store. */
function withChosenStore<Flags extends StoreFlags>(flags: Flags, command: Command): Flags {
  const dataWins = command.getOptionValueSource('data') === 'cli' && command.getOptionValueSource('database') === 'env';
  return dataWins ? { ...flags, database: undefined } : flags;
}

const addStoreCommand = (group: Command, name: string, about: string): Command =>
  group
    .command(name)
    .description(about)
    .addOption(data())
    .addOption(setting('--database <url>', 'the store in PostgreSQL: postgres://…', 'DATABASE_URL'))
    .option('--json', 'print JSON');

function addTableCommands(program: Command): void {
  const tables = program.command('tables').description("list, show or remove a server's tables, even while it runs");
  const load = () => import('./hosting/tables.ts');
  addStoreCommand(tables, 'list', 'list every table, the latest first').action(async (flags, command) =>
    (await load()).list(withChosenStore(flags, command)),
  );
  for (const [name, about] of [
    ['show', "show a table's game and seats, but no cards"],
    ['remove', 'delete a table for good'],
  ] as const) {
    addStoreCommand(tables, name, about)
      .argument('<id>', "the table's id, its first eight characters, or its link")
      .action(async (id, flags, command) => (await load())[name](id, withChosenStore(flags, command)));
  }
}

const FAMILY_ID = "the family's id, its first eight characters, or its link";

function addFamilyCommands(program: Command): void {
  const families = program.command('families').description("look after a server's families, even while it runs");
  const load = () => import('./hosting/families.ts');
  addStoreCommand(families, 'list', 'list every family, the latest first').action(async (flags, command) =>
    (await load()).list(withChosenStore(flags, command)),
  );
  const add = (name: 'show' | 'remove' | 'recover', about: string): Command =>
    addStoreCommand(families, name, about)
      .argument('<id>', FAMILY_ID)
      .action(async (id, flags, command) => (await load())[name](id, withChosenStore(flags, command)));
  add('show', "show a family's members and open tables");
  add('remove', 'delete a family and its games for good');
  add('recover', 'give an organiser a new private link, and revoke their devices')
    .option('--member <name>', 'whom to let in and make an organiser (default: the only organiser)')
    .addOption(publicUrl());
  const loadFiles = () => import('./hosting/family-files.ts');
  addStoreCommand(families, 'export', 'save a family and its finished games in one file')
    .argument('<id>', FAMILY_ID)
    .argument('<file>', 'the file to make')
    .option('--csv', 'save only its standings, for a spreadsheet')
    .option('--force', 'replace the file if it exists')
    .action(async (id, file, flags, command) =>
      (await loadFiles()).exportTo(id, file, withChosenStore(flags, command)),
    );
  addStoreCommand(families, 'import', "make a family from an exported file, and print its organiser's private link")
    .argument('<file>', 'the exported file')
    .option('--member <name>', 'who becomes its organiser (default: its only organiser)')
    .addOption(publicUrl())
    .action(async (file, flags, command) => (await loadFiles()).importFrom(file, withChosenStore(flags, command)));
}

/** Adds `serve`, `tables`, `families`, `migrate` and `backup`. */
export function addHostingCommands(program: Command): void {
  const serve = program.command('serve').description('serve the page and host tables');
  for (const option of serveOptions()) serve.addOption(option);
  serve.action(async (flags) => (await import('./hosting/serve.ts')).serve(withChosenStore(flags, serve)));

  addTableCommands(program);
  addFamilyCommands(program);

  program
    .command('backup')
    .description('copy a SQLite store, even while it is being served; or what can be read of a damaged one')
    .argument('<file>', 'the copy to make; in a folder, it is named by the time')
    .addOption(data())
    .option('--force', 'replace the file if it exists')
    .action(async (file, flags) => (await import('./hosting/backup.ts')).backup(file, flags));

  program
    .command('migrate')
    .description('copy a SQLite store into PostgreSQL')
    .addOption(data())
    .addOption(setting('--database <url>', 'where to: postgres://…', 'DATABASE_URL'))
    .action(async (flags) => (await import('./hosting/migrate.ts')).migrate(flags));
}
