const MiB = 1024 * 1024;

export const LIMITS = {
  documentBytes: 128 * MiB,
  nesting: 256,
  /** How many times its own size a YAML file may grow through aliases. */
  aliasGrowth: 100,
  requestBytes: 16 * MiB,
  responseBytes: 64 * MiB,
  /** Objects and lists in one answer. */
  jsonContainers: 5_000_000,
  resultCharacters: 40_000,
  selectCharacters: 2000,
  selectSeconds: 2,
  /** For the answers that are kept for `query_result`. */
  keptMinutes: 15,
  keptForAgent: 20,
  keptBytesForAgent: 96 * MiB,
  keptBytes: 256 * MiB,
  callSeconds: 55,
  redirects: 10,
  /** For each agent. */
  callsInFlight: 256,
  approvalsWaiting: 10,
  /** Clients give a call about a minute. */
  approvalSeconds: 45,
  activityBytes: 16 * MiB,
} as const;

/** In bytes, where it is not a whole number of MiB. */
export function inMiB(bytes: number): string {
  return bytes % MiB === 0 ? `${bytes / MiB} MiB` : `${bytes.toLocaleString('en-US')} bytes`;
}
