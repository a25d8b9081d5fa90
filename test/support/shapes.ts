// Text of an exact size, in the shapes that cost a parser most.

/** As many whole pieces as fit between `start` and `end`, and spaces for the rest. A piece may depend on its number. */
export function filled(size, start, piece, end) {
  const bytes = Buffer.alloc(size, ' ');
  let at = bytes.write(start);
  const last = size - Buffer.byteLength(end);
  if (typeof piece === 'string') {
    const stop = last - ((last - at) % Buffer.byteLength(piece));
    bytes.fill(piece, at, stop);
    at = stop;
  } else {
    for (let count = 0, text; at + (text = piece(count++)).length <= last;) at += bytes.write(text, at, 'latin1');
  }
  bytes.write(end, at);
  return bytes;
}

export const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

export const JSON_SHAPES = {
  records: (size) =>
    filled(size, '[', (id) => `{"id":${id},"name":"Item ${id}","tags":["a","b"],"price":${id}.5,"sold":false},`, '{}]'),
  'one string': (size) => filled(size, '"', 'a', '"'),
  'brackets in a string': (size) => filled(size, '"', '[{', '"'),
  escapes: (size) => filled(size, '"世', '\\n\\"', '"'),
  zeros: (size) => filled(size, '[', '0,', '0]'),
  'fractions among words': (size) => filled(size, '["世",', '0.5,', '0]'),
  'numbers that grow when written': (size) => filled(size, '["世\\u0041",', '1e20,', '0]'),
  'short strings': (size) => filled(size, '[', (count) => `"${count.toString(36)}",`, '""]'),
  'one object of many keys': (size) => filled(size, '{', (count) => `"k${count.toString(36)}":0,`, '"":0}'),
  'objects that share no key': (size) => filled(size, '[', (count) => `{"key_${count.toString(36)}":0.5},`, '{}]'),
  'integers too large for a double': (size) => filled(size, '[', (count) => `9${1e15 + count}1,`, '0]'),
  'exponents too large for a double': (size) => filled(size, '[', '1e999,', '0]'),
};
