import type { Handlers, RequestName } from '../../contract/requests.ts';

type Unprefixed<N> = N extends `library.${infer Name}` ? Name : never;

/** The handlers of some of the library's requests. */
export type Some<Name extends Unprefixed<RequestName>> = Pick<Handlers<'library'>, `library.${Name}`>;
