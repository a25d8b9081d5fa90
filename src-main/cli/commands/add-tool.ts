import { UsageFault } from '../../base/fault.ts';
import { PLACES, type Written } from '../../library/model.ts';
import { splitAddress } from '../../library/names.ts';
import { Library } from '../../library/store.ts';
import { proposeWritten } from '../../library/written/propose.ts';
import type { Edits } from '../../tools/edits.ts';
import { connectionInput, parseHeader } from '../connection-input.ts';
import type { ConnectionFlags, PlanFlags } from '../flags.ts';
import { reviewAndSave } from '../review.ts';
import { jsonObjectFrom, pairsFrom } from '../values.ts';

interface Flags extends ConnectionFlags, PlanFlags, Omit<Edits, 'arguments'> {
  method: string;
  url: string;
  inputSchema?: string;
  toolHeader?: string[];
  place?: string[];
  version?: string;
}

export async function addTool(address: string, flags: Flags): Promise<void> {
  const { group, tool: name } = splitAddress(address);
  if (name === undefined) throw new UsageFault('Name the tool as GROUP/TOOL.');
  const { method, url, inputSchema, toolHeader, place, version, description, risk, safeToRepeat, reachesOutside } =
    flags;
  const written: Written = {
    method,
    url,
    headers: toolHeader && Object.fromEntries(toolHeader.map(parseHeader).map((header) => [header.name, header.value])),
    inputSchema: inputSchema === undefined ? undefined : jsonObjectFrom(inputSchema, '--input-schema'),
    places: place && Object.fromEntries(pairsFrom(place, '--place').map(([key, text]) => [key, placeFrom(text)])),
  };
  const connection = await connectionInput(flags, flags.dryRun ? async () => 'unread' : undefined);
  const edits = { description: description || undefined, risk, safeToRepeat, reachesOutside };
  await reviewAndSave(new Library(), proposeWritten({ group, name, written, edits, version, connection }), flags);
}

function placeFrom(text: string): (typeof PLACES)[number] {
  const place = PLACES.find((candidate) => candidate === text);
  if (place) return place;
  throw new UsageFault(`--place takes ARGUMENT=PLACE, where the place is one of: ${PLACES.join(', ')}.`);
}
