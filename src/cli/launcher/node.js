import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../failure.js';
import { manifest } from '../package.js';
import { findOnPath, runProgram, TO_STDERR } from '../programs.js';

const WANTED = 24;
/** Written last, so that an interrupted download is never taken for a whole one. */
const READY = 'ready';

/**
 * @param {string} version such as `v22.1.0`
 * @param {string} range alternatives of the forms `^22.23.4` and `>=24`
 * @returns {boolean}
 */
export function isNewEnough(version, range = manifest().engines.node) {
  const order = (/** @type {string} */ text) => {
    const [major = 0, minor = 0, patch = 0] = (text.match(/\d+/g) ?? []).map(Number);
    return { major, rank: major * 1e6 + minor * 1e3 + patch };
  };
  const have = order(version);
  return range.split('||').some((each) => {
    const least = order(each);
    return have.rank >= least.rank && (each.includes('>=') || have.major === least.major);
  });
}

/** @param {string} download */
const nodeIn = (download) =>
  join(download, 'env', process.platform === 'win32' ? 'node.exe' : 'bin/node');

/** @param {string} download */
const works = (download) =>
  isNewEnough(spawnSync(nodeIn(download), ['--version'], { encoding: 'utf8' }).stdout ?? '');

/**
 * Each download has a folder of its own, since two may run at once and conda's cannot be moved.
 * @param {string} micromamba
 * @param {string} cache
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<string>}
 */
async function downloadNode(micromamba, cache, env) {
  mkdirSync(cache, { recursive: true });
  const download = mkdtempSync(join(cache, 'node-'));
  const args = ['create', '--yes', '--quiet', '--prefix', join(download, 'env')];
  const source = ['--override-channels', '--channel', 'conda-forge', `nodejs=${WANTED}`];
  const code = await runProgram(micromamba, [...args, ...source], { env, stdio: TO_STDERR });
  if (code !== 0 || !works(download)) {
    rmSync(download, { recursive: true, force: true });
    throw new Failure(
      `Could not get Node ${WANTED} from conda-forge: try again, or install it from https://nodejs.org.`,
    );
  }
  writeFileSync(join(download, READY), '');
  return nodeIn(download);
}

/**
 * The path of a Node that is new enough: this one, else a cached one, else a new download.
 * @param {{ version?: string, env?: NodeJS.ProcessEnv, log?: (text: string) => void }} system
 * @returns {Promise<string>}
 */
export async function findNode({
  version = process.version,
  env = process.env,
  log = console.error,
} = {}) {
  if (isNewEnough(version)) return process.execPath;
  const caches = env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), '.cache');
  const cache = join(caches, 'vademecum');
  const cached = (existsSync(cache) ? readdirSync(cache) : [])
    .map((name) => join(cache, name))
    .find((download) => existsSync(join(download, READY)) && works(download));
  if (cached) return nodeIn(cached);

  const micromamba = findOnPath('micromamba', env) ?? env.MAMBA_EXE;
  if (!micromamba)
    throw new Failure(
      `Vademecum needs a newer Node than ${version}: install Node ${WANTED} from https://nodejs.org.`,
    );
  log(`Node ${version} is too old. Getting Node ${WANTED} from conda-forge, into ${cache}…`);
  return downloadNode(micromamba, cache, env);
}
