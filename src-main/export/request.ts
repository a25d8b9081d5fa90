// A tool's request as its file states it.
import type { Withheld } from '../tools/arguments/curate.ts';
import type { Layout } from '../tools/arguments/layout.ts';
import { readPin } from '../tools/arguments/pins.ts';
import type { Parameter, RequestTemplate } from '../tools/model.ts';
import type * as Exported from './runtime/runtime.d.mts';
import { usualSerialization } from './usual-serialization.ts';

export function exportedRequest(template: RequestTemplate, layout: Layout, isGrouped: boolean): Exported.Request {
  const pinned = (layout.withheld ?? []).flatMap((argument) =>
    argument.parameter && argument.pin !== undefined
      ? { ...exportedParameter(argument.parameter), pin: pinOf(layout, argument) }
      : [],
  );
  const offered = [...layout.parameters].map(([key, parameter]) =>
    exportedParameter(parameter, isGrouped ? undefined : key),
  );
  return {
    method: template.method,
    path: template.template ?? template.path,
    accept: template.accept,
    arguments: isGrouped ? 'grouped' : undefined,
    parameters: ifAny([...offered, ...pinned]),
    headers: ifAny(template.headers),
    body: exportedBody(template, layout),
  };
}

export function ifAny<T>(items: T[] | undefined): T[] | undefined {
  return items?.length ? items : undefined;
}

function pinOf({ view }: Layout, argument: Withheld): unknown {
  return argument.pin === undefined ? undefined : readPin(view, argument, argument.pin).value;
}

function exportedParameter(parameter: Parameter, key = parameter.name): Exported.Parameter {
  const { name, style, explode, allowReserved, innerDelimiters, mediaType, wholeQuery, encoding } = parameter;
  const usual = usualSerialization(parameter.in);
  return {
    name,
    in: parameter.in,
    argument: key === name ? undefined : key,
    ...((style !== usual.style || explode !== usual.explode) && { style, explode }),
    allowReserved: allowReserved || undefined,
    innerDelimiters: ifAny(innerDelimiters),
    mediaType,
    wholeQuery,
    encoding,
  };
}

function exportedBody({ body }: RequestTemplate, layout: Layout): Exported.Body | undefined {
  const withheld = (layout.withheld ?? []).filter(({ parameter }) => !parameter);
  if (!body || (!layout.body && withheld.every(({ pin }) => pin === undefined))) return undefined;
  const required = layout.body?.required ?? false;
  const renamed = [...(layout.fields ?? [])].filter(([key, name]) => key !== name);
  return {
    kind: body.kind,
    mediaType: body.mediaType,
    otherTypes: body.otherTypes,
    required,
    fields: layout.fields && {
      names: ifAny(renamed) && Object.fromEntries(renamed),
      required: required ? undefined : layout.record?.required,
    },
    withheld: ifAny(withheld.map((argument) => ({ field: argument.field, pin: pinOf(layout, argument) }))),
    encoding: body.encoding,
  };
}
