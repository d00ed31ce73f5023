// Talking to the editor's host, which holds the draft and makes every edit.

import { byId, say } from "../../../render/page/parts/dom.js";
import { request } from "../../page/transport.js";

export let draft = null;
const watchers = [];
const waiting = [];
let sending = false;
let lastStroke = null;

export const onDraft = (watcher) => watchers.push(watcher);
export const editsPending = () => sending;

/** The host's answer, or null once the reason has been passed to `refused`. */
export async function ask(path, body, refused = (reason) => say(reason, "refused")) {
  const { status, answer } = await request(path, body);
  // Another run of the program answers at this port, and knows nothing of this address.
  const isOutOfDate = status === 403 || (status === 404 && !answer);
  byId("offline").hidden = status !== 0 && !isOutOfDate;
  if (isOutOfDate) byId("offline").textContent = "Tobago has been started again, so this tab is out of date. Open the new address that its terminal shows: it offers your unsaved work.";
  if (status === 200) return answer;
  if (status && !isOutOfDate) refused(answer?.refused ?? "The editor ran into a fault; its terminal has the details.");
  return null;
}

/** `path` is the address that gave the answer, where that matters to a watcher. */
export function show(answer, path) {
  if (!answer) return;
  if (answer.notes?.length) say(answer.notes.join(" "));
  // A slow answer may arrive after a newer one.
  if (draft && answer.revision < draft.revision) return;
  const before = draft;
  draft = answer;
  for (const watcher of watchers) watcher(before, path);
}

/** Edits go out in order, one at a time. Hexes painted meanwhile travel together. */
export async function send(path, body = {}) {
  const last = waiting.at(-1)?.body;
  if (body.stroke && last?.stroke === body.stroke) last.spaces.push(...body.spaces);
  else waiting.push({ path, body });
  if (sending) return;
  sending = true;
  document.body.dataset.busy = "";
  while (waiting.length) {
    const next = waiting.shift();
    // What the status said may not hold after this edit.
    if (!next.body.stroke || next.body.stroke !== lastStroke) say("");
    lastStroke = next.body.stroke;
    show(await ask(next.path, next.body), next.path);
  }
  sending = false;
  delete document.body.dataset.busy;
  document.dispatchEvent(new Event("settled"));
}

/** Resolves once every edit made so far has been answered. */
export const settled = () => sending && new Promise((resolve) => document.addEventListener("settled", resolve, { once: true }));

export const edit = (kind, details = {}) => send("edit", { edit: kind, ...details });

/** Wrap slow work so that it runs once at a time, and once more if it was asked for meanwhile. */
export function latestOnly(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await work();
    }
    running = false;
  };
}
