// Takes the place of the SDK's own file of this kind, whose validator is 300 kB of code that each start would load.
// Toolrack checks arguments and answers to its questions by itself, so the SDK's lighter one will do.
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';
export { default as process } from 'node:process';
