/** The work could not be done. Its message is printed with no stack trace, and the exit code is 1. */
export class Failure extends Error {}

/**
 * Whether its message says all there is to say, as when a disk is full. Anything else is our bug.
 * @param {unknown} error
 * @returns {error is Error}
 */
export function explainsItself(error) {
  return error instanceof Failure || (error instanceof Error && 'syscall' in error);
}
