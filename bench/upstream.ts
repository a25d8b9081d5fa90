// An API that answers everything at once. Prints its URL.
import { createServer } from 'node:http';
import { listenOnLoopback } from '../src-main/base/listen.ts';

const BODY = JSON.stringify({ id: 1, name: 'garden', full_name: 'someone/garden', private: false, topics: ['plants'] });

const server = createServer((request, response) => {
  request.resume();
  response.writeHead(200, { 'content-type': 'application/json', 'content-length': BODY.length }).end(BODY);
});
// On a busy machine, closing an idle connection could cross the next request on it.
server.keepAliveTimeout = 0;
console.log((await listenOnLoopback(server, 0)).url);
