// The file's packed parts. Each is a set of files, written by tools/portable/parts.py.

const LETTERS_AT_A_TIME = 1 << 20;

/**
 * @param {string} base64
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} The files by name.
 */
export async function unpack(base64) {
  const pieces = [];
  for (let start = 0; start < base64.length; start += LETTERS_AT_A_TIME) {
    pieces.push(bytesOf(base64.slice(start, start + LETTERS_AT_A_TIME)));
  }
  const whole = await new Response(new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const bytes = new Uint8Array(whole);
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(textOf(bytes.subarray(0, at)));
  return new Map(sizes.map(([name, size]) => [name, bytes.subarray(at, (at += size))]));
}

/** @param {Uint8Array | undefined} bytes */
export function textOf(bytes) {
  return new TextDecoder().decode(bytes);
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}
