/**
 * Fetches the part of a page that changes, without swapping it in.
 * Rejects after the timeout, so that a request which hangs cannot stop the caller's polling.
 * @param {string} url
 * @param {number} timeoutMs
 */
export async function fetchFragment(url, timeoutMs) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), timeoutMs);
  const response = await fetch(url, { headers: { "HX-Request-Type": "partial" }, signal: controller.signal });
  const html = await response.text();
  return { response, html, fragment: new DOMParser().parseFromString(html, "text/html") };
}
