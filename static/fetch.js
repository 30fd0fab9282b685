// The live part of a page, for the scripts that ask for it by themselves.

/**
 * Fails at the deadline, so that a request which hangs does not end the asking.
 * @param {string} address
 * @param {number} patience in milliseconds
 */
async function fetchFragment(address, patience) {
  const request = new AbortController();
  setTimeout(() => request.abort(), patience);
  const reply = await fetch(address, { headers: { "HX-Request-Type": "partial" }, signal: request.signal });
  const text = await reply.text();
  return { reply, text, page: new DOMParser().parseFromString(text, "text/html") };
}
