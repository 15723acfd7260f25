export const replayAddress = (id: string): string => `#/replay/${encodeURIComponent(id)}`;

/** Where a finished solo game is sent as "play my deal". */
export const sendAddress = (id: string): string => `#/my-deal/send/${encodeURIComponent(id)}`;
