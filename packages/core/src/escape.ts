/** What steers a terminal, or ends a line for some readers. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** A character of the basic plane, as JSON and HCL escape it. */
export const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text on one line that cannot steer a terminal. Within JSON, it still means the same. */
export const escapeControls = (text: string): string => text.replace(CONTROLS, unicodeEscape);
