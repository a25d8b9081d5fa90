import { randomUUID } from 'node:crypto';
import { app, dialog, Notification, type BrowserWindow } from 'electron';
import { Fault, messageOf } from '../base/fault.ts';
import { answerApprovals } from '../mcp/approval/app-channel.ts';
import type { Question } from '../mcp/approval/verdict.ts';
import type { ApprovalView } from './contract/views.ts';
import { sendEvent } from './ipc.ts';
import { bringToFront } from './window.ts';

/** The calls that wait for the person, from this app's server and from every other server of its library. */
export class Approvals {
  readonly #window: BrowserWindow;
  readonly #waiting = new Map<string, { question: Question; settle(isApproved: boolean): void }>();

  constructor(window: BrowserWindow) {
    this.#window = window;
  }

  async start(home: string): Promise<void> {
    try {
      app.once('will-quit', await answerApprovals(home, (question, withdrawn) => this.#ask(question, withdrawn)));
    } catch (error) {
      // All else still works, and calls that need approval are refused.
      dialog.showErrorBox('Toolrack cannot ask for approvals', messageOf(error));
    }
  }

  /** Oldest first. */
  list(): ApprovalView[] {
    return [...this.#waiting].map(([id, { question }]) => ({ id, ...question }));
  }

  answer(id: string, isApproved: boolean): void {
    const waiting = this.#waiting.get(id);
    if (!waiting && isApproved) throw new Fault('That call no longer waits, so nothing was sent.');
    waiting?.settle(isApproved);
  }

  #ask(question: Question, withdrawn: AbortSignal): Promise<boolean> {
    const id = randomUUID();
    const notification = this.#notify(question);
    return new Promise((resolve) => {
      const settle = (isApproved: boolean): void => {
        if (!this.#waiting.delete(id)) return;
        resolve(isApproved);
        notification?.close();
        this.#show();
      };
      this.#waiting.set(id, { question, settle });
      withdrawn.addEventListener('abort', () => settle(false));
      this.#show();
    });
  }

  /** The window does not take the focus: a key that was meant for another program must not answer. */
  #notify({ agent, tool }: Question): Notification | undefined {
    if (!Notification.isSupported()) return undefined;
    // The request stays out of it, as notifications are kept, and shown on a locked screen.
    const notification = new Notification({
      title: 'A call waits for your approval',
      body: `${agent} wants to call ${tool}.`,
    });
    notification.on('click', () => bringToFront(this.#window)).show();
    return notification;
  }

  #show(): void {
    if (this.#window.isDestroyed()) return;
    if (this.#waiting.size > 0 && !this.#window.isVisible()) this.#window.showInactive();
    this.#window.flashFrame(this.#waiting.size > 0 && !this.#window.isFocused());
    sendEvent(this.#window.webContents, 'approvalsChanged', undefined);
  }
}
