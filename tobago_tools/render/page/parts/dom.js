// Building the page. Text is only ever set as text, so a user's names cannot become markup.

export const byId = (id) => document.getElementById(id);
export const all = (selector) => [...document.querySelectorAll(selector)];

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (drawing) =>
  html("img", { src: `data:image/svg+xml,${encodeURIComponent(drawing)}`, alt: "", draggable: "false" });

export const press = (button, pressed) => button.setAttribute("aria-pressed", Boolean(pressed));

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function say(text, mood = "") {
  byId("status").textContent = text;
  byId("status").className = mood;
}
