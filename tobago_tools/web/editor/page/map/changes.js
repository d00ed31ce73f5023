// What changed without the designer's own hand: listed, and lit on the map until the next edit.

import { byId, html } from "../../../../render/page/parts/dom.js";
import { drawLayer, light } from "./map.js";

const item = (line) => html("li", { class: "sentence" }, line);

export function showChanges(title, lines, spaces, figures = []) {
  byId("changes").hidden = false;
  byId("changes-title").textContent = title;
  byId("changes-list").replaceChildren(...lines.map(item));
  byId("figures").hidden = !figures.length;
  byId("figures-list").replaceChildren(...figures.map(item));
  byId("panels").scrollTop = 0;
  light(spaces, "changed");
}

export function hideChanges() {
  byId("changes").hidden = true;
  drawLayer("changed", []);
}

byId("changes-close").addEventListener("click", hideChanges);
