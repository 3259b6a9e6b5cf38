export const EXIT = { passed: 0, failed: 1, incomplete: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];
