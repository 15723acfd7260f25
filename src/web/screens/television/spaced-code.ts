/** In threes, which are easy to read out. */
export const spacedCode = (code: string): string => code.replace(/.{3}(?=.)/g, '$& ');
