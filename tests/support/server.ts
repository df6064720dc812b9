export { serveSite, type Served } from '../../src/cli/server.ts';
