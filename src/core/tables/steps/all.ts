/** Importing this adds every kind of step. A page loads only those that its tables use. */
import call from './call.ts';
import check from './check.ts';
import lookup from './lookup.ts';
import pair from './pair.ts';
import { mechanics } from './perform.ts';
import pool from './pool.ts';
import dice from './throw.ts';
import units from './units.ts';
import value from './value.ts';

Object.assign(mechanics, { call, check, lookup, pair, pool, throw: dice, units, value });
