export type { Connection as StoredConnection } from '../upstream/connection.ts';
