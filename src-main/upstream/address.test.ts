import { expect, test } from 'vitest';
import { isPlainlyPrivate, isPrivateAddress, whyRefused } from './address.ts';

test.each(
  '127.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.0.1 169.254.0.9 100.64.0.1 224.0.0.1 :: ::1 ::ffff:10.0.0.1 ::7f00:1 fd00::1 fe80::1 64:ff9b::a00:1 2002:a00:1::'.split(
    ' ',
  ),
)('%s is private', (address) => expect(isPrivateAddress(address)).toBe(true));

test.each(['172.32.0.1', '100.128.0.1', '::ffff:172.32.0.1', '2a00::1', '64:ff9b::ac20:1'])(
  '%s is public',
  (address) => {
    expect(isPrivateAddress(address)).toBe(false);
  },
);

test.each(['http://2130706433/', 'http://0x7f.1/', 'http://[::ffff:127.0.0.1]/', 'http://app.localhost./'])(
  '%s is loopback in disguise',
  (url) => {
    expect(isPlainlyPrivate(new URL(url))).toBe(true);
  },
);

test('a private address needs the opt-in, and a secret goes to a public one only over TLS', () => {
  const refused = (address, allowPrivate, secretInClear) => whyRefused(address, { allowPrivate, secretInClear });
  expect(refused('10.0.0.1', false, false)).toContain('--allow-private');
  expect(refused('10.0.0.1', true, true)).toBeUndefined();
  expect(refused('172.32.0.1', true, true)).toContain('plain HTTP');
  expect(refused('2002:ac20:1::1', true, true)).toContain('plain HTTP');
  expect(refused('172.32.0.1', false, false)).toBeUndefined();
});
