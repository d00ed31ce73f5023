// @ts-check
// Makes a worker the page's host: the curtain while it starts, and all that Python asks of the page.

import { byId, html } from "../../../render/page/parts/dom.js";
import { useHost } from "../../page/transport.js";
import { keepOffline } from "./offline.js";
import { Python } from "./python.js";
import { scaled } from "./scaling.js";
import * as shelf from "./shelf.js";
import { language, sentence, site } from "./site.js";

/** @import { Services } from "./calls.js" */
/** @import { Island } from "./site.js" */

/** Whether the browser has refused to keep the latest change. */
export let cannotKeep = false;

/** @param {boolean} refused */
function noteKeeping(refused) {
  if (refused !== cannotKeep) notify(refused ? sentence("cannot_keep") : "");
  cannotKeep = refused;
}

/** @param {string} text */
export function notify(text) {
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text;
}

/** @type {Services} */
const SERVICES = {
  scaled,
  newer: (key, stamp) => shelf.newer(key, stamp).catch(() => noteKeeping(true)),
  async put(key, stamp, record) {
    const outcome = await shelf.put(key, stamp, record).catch(() => "refused");
    noteKeeping(outcome === "refused");
    document.dispatchEvent(new CustomEvent(outcome, { detail: key }));
    return outcome;
  },
};

/** @param {string} text @param {string} [cause] */
export function showFailure(text, cause = "") {
  byId("curtain").hidden = false;
  byId("curtain").classList.add("failed");
  byId("curtain-failure").textContent = text;
  byId("curtain-cause").textContent = cause;
}

/** @param {Python} python */
function showProgress(python) {
  if (byId("curtain").hidden || byId("curtain").classList.contains("failed")) return;
  const { done, total } = python.progress;
  const figures = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  // The bar is for the download alone: one that moved by itself would slow Python's start.
  byId("curtain-bar").setAttribute("value", String(done / total));
  const slots = { done: done.toLocaleString(language, figures), total: total.toLocaleString(language, figures) };
  byId("curtain-stage").textContent = sentence(done < total ? "fetching" : "starting", slots);
  if (done < total) setTimeout(showProgress, 100, python);
}

/** A link to a bare name is to one of the host's own paths, and leads to what the worker answers. @param {(path: string) => Promise<any>} handle */
function followHostLinks(handle) {
  document.addEventListener("click", async (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href]:not([href*='/'], [href*=':'])");
    if (!link) return;
    event.preventDefault();
    const { body, media_type: type, file_name: name, status } = await handle(link.getAttribute("href"));
    const text = () => new TextDecoder().decode(body);
    if (status !== 200) notify(JSON.parse(text()).refused);
    else if (name) html("a", { href: URL.createObjectURL(new Blob([body], { type })), download: name }).click();
    else showOver({ srcdoc: text() });
  });
}

/** Another page over this one, where leaving would lose something. @param {{ src: string } | { srcdoc: string }} source */
export function showOver(source) {
  const close = html("button", { class: "main", click: () => over.close() }, sentence("close"));
  const over = html("dialog", { id: "over", close: () => over.remove() }, close, html("iframe", source));
  document.body.append(over);
  over.showModal();
}

/** @param {Island} island */
export function showWhileStarting({ names, pictures }) {
  byId("curtain-island").replaceChildren(html("h1", {}, names[language]), html("img", { src: site.root + pictures[language], alt: "" }));
}

/** Starts Python. The page's own requests wait until `open` has said that there is something to show.
 * @param {string} host @param {string[]} parts @param {Services} services
 * @param {(python: Python) => Promise<boolean>} open */
export function startHost(host, parts, services, open) {
  const { offers } = site.languages[language];
  for (const node of document.querySelectorAll("[data-site]")) node.textContent = sentence(node.getAttribute("data-site"));
  byId("curtain-failure").textContent = sentence("cannot_start");
  byId("curtain-links").replaceChildren(...offers.map(([text, path]) => html("a", { href: site.root + path }, text)));
  (byId("banners") ?? byId("alerts")).append(byId("notice"));
  byId("notice-close").onclick = () => notify("");
  shelf.drafts().catch(() => noteKeeping(true));
  const never = new Promise(() => {});
  const opened = (async () => {
    const python = new Python(host, parts, { ...SERVICES, ...services });
    showProgress(python);
    if (!(await open(python))) await never;
    return python;
  })().catch((error) => {
    showFailure(sentence("cannot_start"), String(error.message ?? error).trim().split("\n").at(-1));
    return /** @type {Promise<Python>} */ (never);
  });
  const handle = async (/** @type {string} */ path, /** @type {string} */ body = undefined) => (await opened).run("handle", path, body);
  useHost(async (path, sent) => {
    try {
      const { body, status } = await handle(path, sent);
      if (!byId("curtain").hidden) keepOffline(site.root, true);
      byId("curtain").hidden = true;
      return new Response(body, { status });
    } catch (error) {
      console.error(error);
      return Response.json({ refused: sentence("fault") }, { status: 500 });
    }
  });
  followHostLinks(handle);
  // A link that is pasted over another changes only what follows the #.
  addEventListener("hashchange", () => location.reload());
}
