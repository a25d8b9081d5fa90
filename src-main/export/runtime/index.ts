// The entry of the module that exported tools share. build/export-runtime.ts bundles it with the executor's source.
export { callApi } from './call-api.ts';
export { digits, file, pattern } from './values.ts';
