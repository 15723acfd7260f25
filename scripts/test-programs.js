// Installs the programs that the tests run, where they are missing; where it may not, says how.
import { spawnSync } from 'node:child_process';
import {
  CONDA_HOME,
  findCaddy,
  findChecker,
  findChromium,
  findFirefox,
  findNumpy,
  findOnPath,
  findOpenssl,
  findPostgres,
  findPython,
  findWebKit,
  isUbuntu,
} from './programs.js';
import { root } from './run.js';

const succeeds = ([command, ...args]) => spawnSync(command, args, { cwd: root, stdio: 'inherit' }).status === 0;

const hasApt = findOnPath('apt-get') !== undefined;

/** Never asks for a password. */
function aptInstall(packages) {
  if (!hasApt) return;
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '-n'];
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120'];
  // One unreachable source fails the update, though the others may have all that is needed.
  succeeds([...apt, 'update']);
  succeeds([...apt, 'install', '-y', '--no-install-recommends', ...packages]);
}

const PROGRAMS = [
  {
    name: 'Chromium',
    find: findChromium,
    packages: isUbuntu() ? [] : ['chromium-headless-shell', 'fonts-dejavu-core', 'fonts-noto-color-emoji'],
    otherwise: [process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium'],
    how: '`sudo apt-get install chromium` or `npx playwright-core install --with-deps chromium`; or set CHROMIUM to its path',
  },
  {
    name: 'PostgreSQL',
    find: findPostgres,
    packages: ['postgresql'],
    how: '`sudo apt-get install postgresql`, `brew install postgresql@17` or the installer from postgresql.org; or set POSTGRES_BIN to the folder with initdb',
  },
  {
    name: 'Python',
    find: findPython,
    packages: ['python3'],
    how: '`sudo apt-get install python3`, `brew install python` or the installer from python.org',
  },
  {
    name: 'NumPy',
    find: findNumpy,
    packages: ['python3-numpy'],
    how: '`sudo apt-get install python3-numpy`, `brew install numpy` or `python3 -m pip install numpy`',
  },
  {
    name: 'OpenSSL',
    find: findOpenssl,
    packages: ['openssl'],
    how: '`sudo apt-get install openssl`, or the installer of Git for Windows',
  },
  {
    name: 'Caddy',
    find: findCaddy,
    packages: ['caddy'],
    how: '`sudo apt-get install caddy`, `brew install caddy` or the download from caddyserver.com',
  },
];

/** Without one of these its tests are skipped, except in CI. */
const ENGINES = [
  {
    name: 'WebKit',
    find: findWebKit,
    packages: ['webkit2gtk-driver', 'xvfb'],
    how: '`sudo apt-get install webkit2gtk-driver xvfb`, on Linux',
  },
  {
    name: 'Firefox',
    find: findFirefox,
    packages: isUbuntu() ? [] : ['firefox-esr'],
    how: '`sudo apt-get install firefox-esr`; or set FIREFOX to its path',
  },
];

const missing = (programs) => programs.filter(({ find }) => !find());

// Apart, because apt installs nothing from a list with one package that it lacks.
for (const group of [PROGRAMS, ...ENGINES.map((engine) => [engine])]) {
  const wanted = missing(group).filter(({ packages, otherwise }) => otherwise || (hasApt && packages.length > 0));
  if (wanted.length === 0) continue;
  console.log(`Installing ${wanted.map(({ name }) => name).join(' and ')} for the tests…`);
  aptInstall(wanted.flatMap(({ packages }) => packages));
  for (const { otherwise } of missing(wanted)) if (otherwise) succeeds(otherwise);
}
for (const program of missing([...PROGRAMS, ...ENGINES])) {
  const { name, how } = program;
  if (ENGINES.includes(program) && process.env.CI !== 'true') {
    console.warn(`The tests in ${name} will be skipped, because it could not be installed. Run ${how}.`);
  } else {
    console.error(`The tests need ${name}, which could not be installed. Run ${how}.`);
    process.exitCode = 1;
  }
}

// Debian lacks the first of these, and has too old a version of the second.
const CHECKERS = ['actionlint', 'docker-compose'];
if (!CHECKERS.every(findChecker) && findOnPath('micromamba')) {
  console.log(`Installing ${CHECKERS.join(' and ')} for the tests…`);
  succeeds(['micromamba', 'create', '--yes', '--quiet', '--prefix', CONDA_HOME, '-c', 'conda-forge', ...CHECKERS]);
}
for (const name of CHECKERS.filter((each) => !findChecker(each)))
  console.warn(`The check with ${name} will be skipped. Put it, or micromamba, on the path.`);
