// @ts-check
// The one way from a page to its host: over the network, unless a static site puts its worker in place.

/** A request without a body only reads. @typedef {(path: string, body?: string, signal?: AbortSignal) => Promise<Response>} Host */

/** @type {Host} */
let host = (path, body, signal) => fetch(path, body === undefined ? { signal } : { signal, method: "POST", headers: { "Content-Type": "application/json" }, body });

/** @param {Host} other */
export function useHost(other) {
  host = other;
}

/** `answer` is the handler's, perhaps `{refused}`, or null if there is none. `status` is 0 where no host answered.
 * @param {string} path @param {object} [body] @param {AbortSignal} [signal] gives up on the network
 * @returns {Promise<{ status: number, answer: any }>} */
export async function request(path, body, signal) {
  let status = 0;
  try {
    const response = await host(path, body && JSON.stringify(body), signal);
    status = response.status;
    return { status, answer: await response.json() };
  } catch {
    return { status, answer: null };
  }
}
