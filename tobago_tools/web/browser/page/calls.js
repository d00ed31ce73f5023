// @ts-check
// Calls by name between a page and a worker, in both directions.

/** @typedef {Record<string, (...values: any[]) => unknown>} Services */

/** Offers `services` to the other side. `call` asks for one of theirs; `hangUp` fails all that are waiting.
 * @param {Worker | typeof globalThis} port @param {Services} services */
export function connect(port, services) {
  /** @type {Map<number, { resolve: (result: any) => void, reject: (fault: Error) => void }>} */
  const waiting = new Map();
  let count = 0;
  /** @type {Error} */
  let ending;
  port.onmessage = async (/** @type {MessageEvent} */ { data: { id, name, values, result, fault } }) => {
    if (name) {
      try {
        port.postMessage({ id, result: await services[name](...values) });
      } catch (error) {
        port.postMessage({ id, fault: String(error) });
      }
      return;
    }
    if (fault) waiting.get(id)?.reject(new Error(fault));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  };
  return {
    /** @param {string} name @param {unknown[]} values @returns {Promise<any>} */
    call: (name, ...values) =>
      new Promise((resolve, reject) => {
        if (ending) return reject(ending);
        waiting.set(++count, { resolve, reject });
        port.postMessage({ id: count, name, values });
      }),
    /** @param {Error} reason */
    hangUp(reason) {
      ending = reason;
      for (const { reject } of waiting.values()) reject(reason);
    },
  };
}
