import { Fault } from '../../base/fault.ts';
import { plural } from '../../base/text.ts';
import { validateManifest } from '../../manifest/validate.ts';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, warn } from '../output.ts';

export async function validate(file: string, flags: JsonFlag & { strict?: boolean; env: boolean }): Promise<void> {
  const findings = await validateManifest(file, flags);
  const faults = findings.all.filter(({ severity }) => flags.strict || severity === 'error').length;
  for (const finding of findings.all) warn(findings.describe(finding));
  if (flags.json) printJson({ valid: faults === 0, findings: findings.all });
  if (faults > 0) throw new Fault(`${findings.name} has ${plural(faults, 'fault')}.`);
  if (!flags.json) print(`${findings.name} is valid.`);
}
