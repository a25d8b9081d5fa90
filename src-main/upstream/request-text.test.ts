import { expect, test } from 'vitest';
import { requestText } from './request-text.ts';

const bodyShown = (type, latin1) =>
  requestText({
    method: 'POST',
    url: new URL('http://127.0.0.1/photos'),
    target: '/photos',
    headers: { 'Content-Type': type },
    body: Buffer.from(latin1, 'latin1'),
  }).split(`${type}\n\n`)[1];

test('a body stands as its size only when it is not text', () => {
  expect(bodyShown('image/png', '\x89PNG\r\n')).toBe('[6 bytes]');
  expect(bodyShown('application/octet-stream', 'caf\xc3\xa9')).toBe('café');
});

test('the parts beside a file stay readable', () => {
  const form = (title, file) =>
    `--b\r\nContent-Type: text/plain\r\n\r\n${title}\r\n--b\r\nContent-Type: image/png\r\n\r\n${file}\r\n--b--\r\n`;
  const sent = form('caf\xc3\xa9', '\x89PNG\r\n\r\n');
  expect(bodyShown('multipart/form-data; boundary=b', sent)).toBe(form('café', '[8 bytes]'));
});
