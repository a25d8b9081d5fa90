import type { ConnectionField } from './connection.ts';
import type { CuratingField } from './curating.ts';
import type { Input, RequestName } from './requests.ts';
import type { ServerState } from './views.ts';

export const REQUEST_CHANNEL = 'toolrack:request';
export const EVENT_CHANNEL = 'toolrack:event';

/** Everything that the main process tells the page unasked. */
export interface Events {
  libraryChanged: undefined;
  approvalsChanged: undefined;
  serverChanged: ServerState;
  /** A source was named on a command line. `app.takeSource` hands it over. */
  sourceWaiting: undefined;
  /** What the import worker is doing with the document that it is opening. */
  importProgress: string;
  /** A menu item was chosen. It gives the id of one of the page's commands. */
  command: string;
}

/** The form field that a failure is about. */
export type Field = 'group' | 'agent' | 'toolName' | 'description' | ConnectionField | CuratingField;

export interface Failure {
  message: string;
  field?: Field;
}

export type Reply<T> = { value: T } | { failure: Failure };

/**
 * A `Reply` as JSON. Text passes from a worker through the main process and the context bridge without being taken
 * apart, which for 20,000 rows would stall both.
 */
export type ReplyText = string;

/** All that the preload gives the page, as `window.toolrack`. */
export interface Bridge {
  request<N extends RequestName>(name: N, input: Input<N>): Promise<ReplyText>;
  /** Returns the function that stops listening. */
  on<E extends keyof Events>(event: E, listener: (payload: Events[E]) => void): () => void;
  /** Where a dropped file is. Empty for one that is not on a disk. */
  pathOf(file: File): string;
}
