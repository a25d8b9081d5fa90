/** A failure with a known cause. Its message is written for a person or a model, and is shown without a stack. */
export class Fault extends Error {
  override name = 'Fault';
}

/** The caller asked for something that makes no sense, whatever the state of the world. */
export class UsageFault extends Fault {
  override name = 'UsageFault';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or library error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}
