import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, Fault, messageOf } from './fault.ts';

export interface Listening {
  url: string;
  close(): Promise<void>;
}

/** Port 0 picks a free one. */
export async function listenOnLoopback(server: Server, port: number): Promise<Listening> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') throw new Fault(`Port ${port} cannot be opened: ${messageOf(error)}`);
    throw new Fault(
      `Port ${port} is already in use, perhaps by another Toolrack. Stop that program, or choose another port.`,
    );
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
