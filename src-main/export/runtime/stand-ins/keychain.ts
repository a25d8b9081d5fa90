// Stands in for secrets/keychain.ts.
import { Fault } from '../../../base/fault.ts';

export class KeychainFault extends Fault {}

export async function getFromKeychain(): Promise<string> {
  throw new Fault('Exported tools take secrets only from environment variables: write { env: "NAME" }.');
}
