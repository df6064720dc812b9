import { afterAll, vi } from 'vitest';

// Test files share a process, so one's fake clock must not reach the next.
afterAll(() => void vi.useRealTimers());
