// How any server of a library asks that library's app: a local socket that only this user can open, with one question
// for each connection. It is not on the network, so neither an MCP caller nor a tool can reach it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as z from 'zod/mini';
import { RISKS } from '../../tools/model.ts';
import type { Answer, Question } from './verdict.ts';

const text = z.string();
const questionFormat = z.object({ agent: text, tool: text, risk: z.enum(RISKS), request: text, expires: z.number() });

/** Holds the socket's path. The socket itself is elsewhere, as its path may be no longer than about 100 bytes. */
const pointerFile = (home: string): string => join(home, 'approval-socket');

function socketOfApp(home: string): string | undefined {
  try {
    const path = readFileSync(pointerFile(home), 'utf8');
    // After a crash, another user could take the path that is still written down.
    return process.getuid && statSync(path).uid !== process.getuid() ? undefined : path;
  } catch {
    return undefined;
  }
}

/** Closing the connection, as `signal` and the end of this process do, withdraws the question. */
export function askTheApp(home: string, question: Question, signal: AbortSignal): Promise<Answer> {
  const path = socketOfApp(home);
  if (!path) return Promise.resolve('unapproved');
  if (signal.aborted) return Promise.resolve('unanswered');
  return new Promise((resolve) => {
    let answer: Answer = 'unapproved';
    const socket = connect(path, () => {
      answer = 'unanswered';
      socket.write(`${JSON.stringify(question)}\n`);
    });
    const withdraw = (): void => void socket.destroy();
    const timer = setTimeout(withdraw, question.expires - Date.now());
    signal.addEventListener('abort', withdraw);
    onFirstLine(socket, (line) => {
      answer = line === 'approved' ? 'approved' : 'denied';
      withdraw();
    });
    socket.once('close', () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', withdraw);
      resolve(signal.aborted ? 'unanswered' : answer);
    });
  });
}

/** `ask` gives whether the person approves; its signal says that the question is withdrawn. Gives the way to stop. */
export async function answerApprovals(
  home: string,
  ask: (question: Question, withdrawn: AbortSignal) => Promise<boolean>,
): Promise<() => void> {
  const folder = mkdtempSync(join(tmpdir(), 'toolrack-'));
  const path = process.platform === 'win32' ? `\\\\.\\pipe\\toolrack-${randomUUID()}` : join(folder, 'approval');
  const server = createServer((socket) => {
    const withdrawn = new AbortController();
    socket.once('close', () => withdrawn.abort());
    onFirstLine(socket, async (line) => {
      try {
        socket.end((await ask(questionFormat.parse(JSON.parse(line)), withdrawn.signal)) ? 'approved\n' : 'denied\n');
      } catch {
        socket.destroy();
      }
    });
  });
  await once(server.listen(path), 'listening');
  writeFileSync(pointerFile(home), path, { mode: 0o600 });
  return () => {
    server.close();
    for (const gone of [pointerFile(home), folder]) rmSync(gone, { recursive: true, force: true });
  };
}

/** A failure closes the socket, which both ends act on. */
function onFirstLine(socket: Socket, listener: (line: string) => unknown): void {
  socket.on('error', () => {});
  createInterface(socket)
    .on('error', () => {})
    .once('line', listener);
}
