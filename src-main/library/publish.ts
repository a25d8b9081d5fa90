export { publishTools } from './lifecycle.ts';
