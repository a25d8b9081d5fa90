// ajv, set up to check one level of a value. The keyword `inner` hands each deeper level back to the checker.
import type { ErrorObject, FuncKeywordDefinition, SchemaValidateFunction, ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { cached } from '../../base/collections.ts';
import type { Violation } from './checker.ts';
import { linearPattern } from './linear-pattern.ts';
import type { Schema } from './schema.ts';

type Inner = (data: unknown) => Violation[];

/** Compiles what `level` makes of a flat schema, once for each. */
export function compilerFor(allErrors: boolean): (flat: Schema, level: () => Schema) => ValidateFunction {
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
  const validators = new WeakMap<Schema, ValidateFunction>();
  return (flat, level) => cached(validators, flat, () => ajv.compile(level()));
}

export function violationOf({ instancePath, keyword, params, message = '' }: ErrorObject): Violation {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  const inner = params.violation as Violation | undefined;
  return inner ? { ...inner, path: [...path, ...inner.path] } : { path, keyword, params, message };
}
