const utf8 = new TextDecoder('utf-8', { fatal: true });

function charsetOf(bytes: Uint8Array, contentType: string | undefined): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes[0] === 0xef && bytes[1] === 0xbb) return undefined;
  return contentType?.includes(';') ? /charset\s*=\s*"?(?!utf-?8)([\w-]+)/i.exec(contentType)?.[1] : undefined;
}

/** Bytes as text: UTF-8, unless a byte-order mark or the content type declares otherwise. Throws on invalid bytes. */
export function toText(bytes: Uint8Array, contentType: string | undefined): string {
  const charset = charsetOf(bytes, contentType);
  return (charset ? new TextDecoder(charset, { fatal: true }) : utf8).decode(bytes);
}
