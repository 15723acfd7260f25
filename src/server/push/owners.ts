// The owners of Web Push's documents.

export const PUSH_OWNERS = 'push-';

export const KEYS = `${PUSH_OWNERS}keys`;
/** Each is followed by an id. */
export const DEVICES = `${PUSH_OWNERS}device/`;
export const TABLES = `${PUSH_OWNERS}table/`;
