// An API that answers everything at once. A path that ends in `/list-N` gets a list of N things. Prints its URL.
import { createServer } from 'node:http';
import { cached } from '../src-main/base/collections.ts';
import { listenOnLoopback } from '../src-main/base/listen.ts';

const THING = { id: 1, name: 'garden', full_name: 'someone/garden', private: false, topics: ['plants'] };
const bodies = new Map([[0, JSON.stringify(THING)]]);

const server = createServer((request, response) => {
  const length = Number(/\/list-(\d+)$/.exec(request.url!)?.[1] ?? 0);
  const body = cached(bodies, length, () => JSON.stringify(Array.from({ length }, (_, id) => ({ ...THING, id }))));
  request.resume().on('end', () => {
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': body.length }).end(body);
  });
});
// On a busy machine, closing an idle connection could cross the next request on it.
server.keepAliveTimeout = 0;
console.log((await listenOnLoopback(server, 0)).url);
