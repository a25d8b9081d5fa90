import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, Fault, messageOf } from './fault.ts';

export interface Listening {
  url: string;
  close(): Promise<void>;
}

export const LOOPBACK = '127.0.0.1';

export function listenOnLoopback(server: Server, port: number): Promise<Listening> {
  return listenOn(server, port, LOOPBACK);
}

/** Port 0 picks a free one. */
export async function listenOn(server: Server, port: number, host: string): Promise<Listening> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') throw new Fault(`Port ${port} cannot be opened: ${messageOf(error)}`);
    throw new Fault(
      `Port ${port} is already in use, perhaps by another Toolrack. Stop that program, or choose another port.`,
    );
  }
  const bound = server.address() as AddressInfo;
  // "Every address" is none to connect to.
  const address = ['0.0.0.0', '::'].includes(bound.address) ? LOOPBACK : bound.address;
  return {
    url: `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
