// @ts-check
// Asks the site's service worker to keep it for a visit without the network.

/** Unless `whole`, that leaves out what only the editor needs. @param {string} root @param {boolean} whole */
export async function keepOffline(root, whole) {
  try {
    const { serviceWorker } = navigator;
    await serviceWorker.register(`${root}offline.js`, { updateViaCache: "none" });
    if (!whole) return;
    const askForAll = async () => (await serviceWorker.ready).active.postMessage("whole");
    serviceWorker.addEventListener("controllerchange", askForAll); // as when a new build takes over
    await askForAll();
  } catch {
    // Plain http, a private window or a frame may forbid it. The site then needs the network.
  }
}
