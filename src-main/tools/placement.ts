import type { Placement } from './model.ts';

/** As it is written after `--auth`. */
export function placementText(placement: Placement): string {
  return 'name' in placement ? `${placement.kind}:${placement.name}` : placement.kind;
}

/** The place in a request that a credential fills: two that fill the same place cannot both be sent. */
export function slotOf(placement: Placement): string {
  if (!('name' in placement)) return 'header:authorization';
  return placement.kind === 'header' ? placementText(placement).toLowerCase() : placementText(placement);
}
