// The app's MCP server. It has a process of its own because an agent's first request on a large group reads and indexes
// the whole catalog, for which time the main process would leave the window frozen.
import { messageOf } from '../base/fault.ts';
import { exitWhenFinished } from '../base/ending.ts';
import { Library } from '../library/store.ts';
import { serveHttp } from '../mcp/http.ts';
import { serverPort } from '../mcp/port.ts';
import type { ServerState } from './contract/views.ts';
import { withoutFlags } from './wording.ts';

async function start(): Promise<ServerState> {
  try {
    return { status: 'serving', url: (await serveHttp(new Library(), serverPort())).url };
  } catch (error) {
    return { status: 'failed', message: withoutFlags(messageOf(error)) };
  }
}

// The only message is the request to stop. Exiting, unlike being killed, writes the last of the activity.
process.parentPort.once('message', () => exitWhenFinished(0));
void start().then((state) => process.parentPort.postMessage(state));
