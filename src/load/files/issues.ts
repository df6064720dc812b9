import type { z } from 'zod';
import { under, type Complain } from './faults.ts';

type Issue = z.core.$ZodIssue;

/** A branch that fails only deep inside is the one that the author meant. */
const misfit = (branch: Issue[]): number =>
  branch.reduce(
    (sum, { path, code }) => sum + (path.length === 0 && code === 'invalid_type' ? 100 : 1),
    0,
  );

/** Puts a schema's complaints into an author's terms. */
export function explainIssues(issues: readonly Issue[], complain: Complain): void {
  for (const issue of issues) {
    const name = issue.path.findLast((key) => typeof key === 'string') ?? 'this';
    if (issue.code === 'invalid_union' && issue.errors.length > 0) {
      const [meant = []] = issue.errors.toSorted((left, right) => misfit(left) - misfit(right));
      explainIssues(meant, under(complain, ...issue.path));
    } else if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys) {
        complain(
          [...issue.path, key],
          `"${key}" is not a known key here.`,
          'Check its spelling and its indentation.',
        );
      }
    } else if (issue.input === undefined) {
      complain(issue.path, `"${name}" is missing.`, 'Add it.');
    } else {
      complain(
        issue.path,
        `Found ${JSON.stringify(issue.input).slice(0, 80)} for "${name}".`,
        `${issue.message}.`,
      );
    }
  }
}
