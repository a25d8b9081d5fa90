import { lookup as resolveName, type LookupAddress } from 'node:dns';
import { Fault } from '../base/fault.ts';
import { whyRefused, type AddressRules } from './address.ts';

export function checkAddresses(addresses: string[], rules: AddressRules): void {
  const reason = addresses.map((address) => whyRefused(address, rules)).find(Boolean);
  if (reason) throw new Fault(reason);
}

/** Where something else dials, the best that can be checked is what the name means here. */
export async function checkName(url: URL, rules: AddressRules): Promise<void> {
  const found = await new Promise<LookupAddress[]>((resolve) =>
    resolveName(url.hostname, { all: true }, (error, addresses) => resolve(error ? [] : addresses)),
  );
  checkAddresses(
    found.map(({ address }) => address),
    rules,
  );
  if (found.length === 0 && rules.secretInClear) {
    throw new Fault(`a credential never travels over plain HTTP to ${url.hostname}, which may be public; use https://`);
  }
}
