import { UsageFault } from '../base/fault.ts';

export const DEFAULT_PORT = 7425;

export function parsePort(text: string, origin: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new UsageFault(`${origin} must be a number from 0 to 65535.`);
  return Number(text);
}

export function serverPort(): number {
  const { TOOLRACK_PORT } = process.env;
  return TOOLRACK_PORT ? parsePort(TOOLRACK_PORT, 'TOOLRACK_PORT') : DEFAULT_PORT;
}
