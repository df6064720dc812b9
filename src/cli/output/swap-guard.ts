/** Runs beside a swap, in a process of its own. Its input ends only if the swap's process is killed. */
import { withFolder } from './swap.ts';

const [folder = '', pid] = process.argv.slice(2);
process.stdin.on('end', () => withFolder(folder, () => {}, Number(pid))).resume();
console.log('ready');
