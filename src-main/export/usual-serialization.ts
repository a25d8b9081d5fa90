import type { Location, Serialization } from '../tools/model.ts';

/** OpenAPI's defaults, which a tool's file leaves unsaid. */
export function usualSerialization(location: Location): Serialization {
  const isForm = location === 'query' || location === 'cookie';
  return { style: isForm ? 'form' : 'simple', explode: isForm };
}
