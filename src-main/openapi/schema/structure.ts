// The keywords that speak of what is inside an array or an object.
import { unique } from '../../base/collections.ts';
import { asArray, isObject, setOwn } from '../../base/json.ts';
import type { Schema } from '../../tools/schema/schema.ts';
import type { Node } from '../node.ts';
import type { Conversion } from './converter.ts';
import { portablePattern } from './pattern.ts';
import { choicesAreForItems } from './values.ts';

export function addStructure(schema: Schema, node: Node, conversion: Conversion): void {
  addItems(schema, node, conversion);
  addProperties(schema, node, conversion);
  addRequired(schema, node, conversion);
}

function addItems(schema: Schema, node: Node, { convert, repaired }: Conversion): void {
  const { items, prefixItems, uniqueItems, contains, minContains = 1, maxContains } = node.fields;
  if (Array.isArray(prefixItems) && prefixItems.length > 0)
    schema.prefixItems = node.at('prefixItems').items.map(convert);
  if (Array.isArray(items)) {
    // In older drafts this is a tuple, but authors nearly always mean "any of these".
    repaired(node.at('items'), 'The items are a list of schemas, so each item may be any of them.');
    if (items.length > 0) schema.items = { anyOf: node.at('items').items.map(convert) };
  } else if (items === false) {
    schema.maxItems = schema.prefixItems?.length ?? 0;
  } else if (choicesAreForItems(node)) {
    repaired(node.at('enum'), 'The choices of this list are read as the choices of its items.');
    schema.items = convert(node.at('items').with({ enum: node.fields.enum, ...node.at('items').fields }));
  } else if (items !== undefined) {
    schema.items = convert(node.at('items'));
  }
  if (uniqueItems === true) schema.uniqueItems = true;
  if (!isObject(contains)) return;
  if (minContains !== 0) schema.contains = convert(node.at('contains'));
  if (minContains !== 1 || maxContains !== undefined) {
    repaired(node.at('contains'), 'How many items fit "contains" is not checked here, so the API decides.');
  }
}

function addProperties(schema: Schema, node: Node, { convert, follow, repaired }: Conversion): void {
  const { properties, patternProperties, additionalProperties, unevaluatedProperties, propertyNames } = node.fields;
  if (isObject(properties)) {
    const holder = follow(node.at('properties'));
    schema.properties = {};
    for (const name of Object.keys(holder.fields)) {
      if (name.isWellFormed()) setOwn(schema.properties, name, convert(holder.at(name)));
      else repaired(holder, 'The name of a property is not valid Unicode, so the property is left out.');
    }
  }
  const others = additionalProperties ?? unevaluatedProperties;
  if (typeof others === 'boolean') schema.additionalProperties = others;
  else if (isObject(others)) {
    schema.additionalProperties = convert(
      node.at(additionalProperties ? 'additionalProperties' : 'unevaluatedProperties'),
    );
  }
  if (isObject(patternProperties)) {
    for (const [written, child] of node.at('patternProperties').entries) {
      const pattern = portablePattern(written);
      if (pattern !== undefined) setOwn((schema.patternProperties ??= {}), pattern, convert(child));
      else {
        repaired(child, 'This is not a JavaScript pattern, so any other property is allowed.');
        schema.additionalProperties = true;
      }
    }
  }
  if (isObject(propertyNames)) schema.propertyNames = convert(node.at('propertyNames'));
}

function namesIn(list: Node): string[] {
  return unique(list.items.flatMap(({ text }) => text ?? []));
}

function addRequired(schema: Schema, node: Node, { repaired }: Conversion): void {
  const { required, dependentRequired, dependencies, allOf, oneOf, anyOf, $ref } = node.fields;
  if (required === true) {
    repaired(node.at('required'), 'In a schema, "required" must be a list of names. This one is not enforced.');
  } else if (asArray(required).length > 0) {
    schema.required = namesIn(node.at('required'));
    const standsAlone = !(allOf ?? oneOf ?? anyOf ?? $ref) && !Array.isArray(node.parent?.value);
    const described = Object.keys(schema.properties ?? {});
    const unknown = schema.required.filter((name) => !Object.hasOwn(schema.properties ?? {}, name));
    if (standsAlone && described.length > 0 && unknown.length > 0 && !schema.additionalProperties) {
      repaired(node.at('required'), `"${unknown[0]}" is required but is not a property, so it is optional.`);
    }
  }
  if (!(dependentRequired ?? dependencies)) return;
  // Older drafts have one keyword for this and for `dependentSchemas`.
  for (const [name, list] of [...node.at('dependencies').entries, ...node.at('dependentRequired').entries]) {
    if (Array.isArray(list.value)) setOwn((schema.dependentRequired ??= {}), name, namesIn(list));
  }
}
