// @ts-check
// The one way from a page to its host: over the network, unless a static site puts its worker in place.

/** A request without a body only reads. @typedef {(path: string, body?: string) => Promise<Response>} Host */

/** @type {Host} */
let host = (path, body) => fetch(path, body === undefined ? {} : { method: "POST", headers: { "Content-Type": "application/json" }, body });

/** @param {Host} other */
export function useHost(other) {
  host = other;
}

/** `answer` is the handler's, perhaps `{refused}`, or null if there is none. `status` is 0 where no host answered.
 * @param {string} path @param {object} [body] @returns {Promise<{ status: number, answer: any }>} */
export async function request(path, body) {
  let status = 0;
  try {
    const response = await host(path, body && JSON.stringify(body));
    status = response.status;
    return { status, answer: await response.json() };
  } catch {
    return { status, answer: null };
  }
}
