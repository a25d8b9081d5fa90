import type { Diagnostic } from './document.ts';
import type { References } from './references.ts';
import type { SchemaConverter } from './schema/converter.ts';

/** What is needed to read the parts of one operation. */
export interface Context {
  /** 2, 3, 3.1 or 3.2. */
  version: number;
  references: References;
  schemas: SchemaConverter;
  /** What had to be repaired or loosened. Anything here makes the operation `degraded`. */
  repairs: Diagnostic[];
}
