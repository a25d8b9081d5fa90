// Ways to answer badly, for the `reply` of an upstream.

export const hang = () => undefined;

export const reset = ({ socket }) => void socket.resetAndDestroy();

export const resetAfter = (type, start) => (_, response) => {
  response.writeHead(200, { 'content-type': type }).write(start, () => response.destroy());
};

export const drip = (type, piece) => (_, response) => {
  response.writeHead(200, { 'content-type': type }).write(piece);
  const timer = setInterval(() => response.write(piece), 20);
  response.on('close', () => clearInterval(timer));
};

function flood(stream, piece) {
  stream.on('drain', () => stream.write(piece)).write(piece);
}

export const endless =
  (type, start = '') =>
  (_, response) => {
    response.writeHead(200, { 'content-type': type }).write(start);
    flood(response, Buffer.alloc(1024 * 1024, 'a'));
  };

/** Each byte is a chunk of its own. */
export function endlessCrumbs({ socket }) {
  socket.write('HTTP/1.1 200 OK\r\ncontent-type: text/plain\r\ntransfer-encoding: chunked\r\n\r\n');
  flood(socket, Buffer.from('1\r\na\r\n'.repeat(50_000)));
}

export function endlessHeaders({ socket }) {
  socket.write('HTTP/1.1 200 OK\r\n');
  flood(socket, Buffer.from('x-more: a\r\n'.repeat(10_000)));
}

export const redirectToItself = ({ url }) => ({ status: 307, headers: { location: url } });

export const compressed = (coding, body) => () => ({ headers: { 'content-encoding': coding }, body });
