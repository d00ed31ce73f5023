// @ts-check
// The play page on a static site. Its address names the island, or holds it after the #.

import { byId, html } from "../../../render/page/parts/dom.js";
import { showFailure, showWhileStarting, startHost } from "./host.js";
import { asked, island, language, sentence, site } from "./site.js";

const [link, draft] = [location.hash.slice(1), asked.get("draft")];
const { source, front } = site.languages[language];
const editor = `${site.root}edit/index.html`;
const where = {
  site: new URL(site.root).pathname,
  ...(link ? { link } : draft ? { draft: `draft ${draft}`, board: asked.get("board") ?? "" } : { island: island.path }),
  language: source,
  seed: asked.get("seed") ?? "",
  seats: asked.get("seats") ?? "",
  back: draft ? editor + location.search : "",
};

if (!draft && !asked.has("framed")) {
  byId("back").after(
    html("a", { id: "front", href: site.root + front }, sentence("front")),
    html("a", { id: "remix", href: link ? `${editor}#${link}` : `${editor}?island=${island.id}` }, sentence("remix")),
  );
}

// Here no file keeps the game that a new one replaces.
byId("seats").previousElementSibling.replaceWith(html("p", {}, sentence("new_game_text")));
if (!link && !draft) showWhileStarting(island);
startHost("playing:PlayHost", site.needs.play, {}, async (python) => {
  const { refused, sentence: key } = await python.run("open", where);
  if (refused) showFailure(key ? sentence(key.replace("site.", "")) : refused);
  return !refused;
});
