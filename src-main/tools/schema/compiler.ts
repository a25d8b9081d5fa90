// ajv, set up to check one level of a value. The keyword `inner` hands each deeper level back to the checker.
import type { ErrorObject, FuncKeywordDefinition, SchemaValidateFunction, ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { cached } from '../../base/collections.ts';
import type { Violation } from './checker.ts';
import { linearPattern } from './linear-pattern.ts';
import type { Schema } from './schema.ts';

type Inner = (data: unknown) => Violation[];

/** An ajv holds on to all that it has compiled, and each edit of a tool brings new schemas. So a new one takes over. */
const COMPILES_FOR_EACH = 100;

/** Compiles what `level` makes of a flat schema, once for each. */
export function compilerFor(allErrors: boolean): (flat: Schema, level: () => Schema) => ValidateFunction {
  const validators = new WeakMap<Schema, ValidateFunction>();
  let ajv: Ajv2020;
  let count = 0;
  return (flat, level) =>
    cached(validators, flat, () => {
      if (count++ % COMPILES_FOR_EACH === 0) ajv = newAjv(allErrors);
      return ajv.compile(level());
    });
}

function newAjv(allErrors: boolean): Ajv2020 {
  const ajv = new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    allErrors,
    ownProperties: true,
    multipleOfPrecision: 3,
    code: { regExp: linearPattern, optimize: false },
  });
  const validate: SchemaValidateFunction = (inner: Inner, data: unknown, _schema, context) => {
    const found = inner(data);
    validate.errors = found.map((violation) => ({
      keyword: 'inner',
      instancePath: context?.instancePath,
      params: { violation },
    }));
    return found.length === 0;
  };
  ajv.addKeyword({ keyword: 'inner', validate, errors: true } satisfies FuncKeywordDefinition);
  return ajv;
}

export function violationOf({ instancePath, keyword, params, message = '' }: ErrorObject): Violation {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  const inner = params.violation as Violation | undefined;
  return inner ? { ...inner, path: [...path, ...inner.path] } : { path, keyword, params, message };
}
