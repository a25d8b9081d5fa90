import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firstLine, outputOf, polling, startDaemon, type Daemon } from './processes.ts';

export interface Keyring {
  /** A process with these variables sees this keyring and no other. */
  env: Record<string, string>;
  lock(): void;
  /** Ends the keyring and leaves its bus, as on a desktop that has none installed. */
  remove(): Promise<void>;
  stop(): Promise<void>;
}

const SECRETS = 'org.freedesktop.secrets';

/** Names no folder of services, so nothing starts on demand: no second keyring, and no password prompt to wait for. */
function busSettings(socket: string): string {
  return `<busconfig>
  <type>session</type>
  <listen>unix:path=${socket}</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>`;
}

/** Starts an empty, unlocked GNOME keyring on a D-Bus session of its own. Linux only. */
export async function startKeyring(): Promise<Keyring> {
  const folder = mkdtempSync(join(tmpdir(), 'toolrack-keyring-'));
  const daemons: Daemon[] = [];
  const stop = async (): Promise<void> => {
    await Promise.all(daemons.map((daemon) => daemon.stop()));
    rmSync(folder, { recursive: true, force: true });
  };
  try {
    writeFileSync(join(folder, 'bus.xml'), busSettings(join(folder, 'bus')));
    const bus = startDaemon('dbus-daemon', ['--nofork', '--print-address', `--config-file=${folder}/bus.xml`]);
    daemons.push(bus);
    const env = { DBUS_SESSION_BUS_ADDRESS: await bus.until(firstLine) };

    mkdirSync(join(folder, 'keyrings'));
    const own = {
      env: { ...env, PATH: process.env.PATH, HOME: folder, XDG_DATA_HOME: folder, XDG_RUNTIME_DIR: folder },
    };
    const keyring = startDaemon('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], own);
    daemons.push(keyring);
    keyring.child.stdin?.end('test');
    const call = (service: string, method: string, argument: string): string => {
      const object = `/${service.replaceAll('.', '/')}`;
      return outputOf('dbus-send', ['--print-reply', `--dest=${service}`, object, method, argument], own);
    };
    const hasOwner = (): string =>
      call('org.freedesktop.DBus', 'org.freedesktop.DBus.NameHasOwner', `string:${SECRETS}`);
    await keyring.until(polling(() => hasOwner().includes('boolean true')));

    const login = 'array:objpath:/org/freedesktop/secrets/collection/login';
    return { env, lock: () => call(SECRETS, 'org.freedesktop.Secret.Service.Lock', login), remove: keyring.stop, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
