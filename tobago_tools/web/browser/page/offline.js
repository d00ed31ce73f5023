// @ts-check
// Asks the site's service worker to keep it for a visit without the network.

/** Unless `whole`, that leaves out what only the editor needs. @param {string} root @param {boolean} whole */
export async function keepOffline(root, whole) {
  try {
    const registration = await navigator.serviceWorker.register(`${root}offline.js`, { updateViaCache: "none" });
    await registration.update();
    if (whole) (registration.installing ?? registration.waiting ?? registration.active).postMessage("whole");
  } catch {
    // Plain http, a private window or a frame may forbid it. The site then needs the network.
  }
}
