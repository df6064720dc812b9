/** Importing this adds every kind of step. A page loads only those that its tables use. */
import '../sentences/composite.ts';
import call from './call.ts';
import check from './check.ts';
import lookup from './lookup.ts';
import pair from './pair.ts';
import { mechanics } from './perform.ts';
import pool from './pool.ts';
import result from './result.ts';
import dice from './throw.ts';
import units from './units.ts';
import value from './value.ts';

Object.assign(mechanics, {
  also: result,
  call,
  check,
  lookup,
  pair,
  pool,
  result,
  throw: dice,
  units,
  value,
});
