// On Linux the keychain is behind the session bus, whose address most clients leave out of a server's environment.
import { existsSync } from 'node:fs';

/** Where systemd puts it. */
function usualAddress(): string | undefined {
  const socket = `/run/user/${process.getuid?.()}/bus`;
  return existsSync(socket) ? `unix:path=${socket}` : undefined;
}

/** What a client's entry must add to the environment. It has a name of its own, as the next login may have another bus. */
export function sessionBusHint(): Record<string, string> {
  const address = process.env.DBUS_SESSION_BUS_ADDRESS;
  const isNeeded = process.platform === 'linux' && address && address.split(',')[0] !== usualAddress();
  return isNeeded ? { TOOLRACK_SESSION_BUS: address } : {};
}

export function findSessionBus(): void {
  if (process.platform !== 'linux' || process.env.DBUS_SESSION_BUS_ADDRESS) return;
  const address = process.env.TOOLRACK_SESSION_BUS ?? usualAddress();
  if (address) process.env.DBUS_SESSION_BUS_ADDRESS = address;
}
