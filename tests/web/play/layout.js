// An expression for Playwright: all that is wrong with the play page's layout now, in every tab.
() => {
  const faults = new Set();
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const name = (node) => `${node.closest("[id]").id} "${node.textContent.trim().slice(0, 30)}"`;
  const holds = (box, part, sides) => sides.every((side) => (part[side] - box[side]) * (side === "left" || side === "top" ? 1 : -1) >= -1.5);

  function checkControl(control) {
    // Only long reading scrolls, and the maps' own panel.
    if (control.closest("#rules, #company") || (control.matches(".map") && !isShown(control.querySelector(".brief")))) control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.add(`covered: ${name(control)}`);
    if (Math.min(width, height) < 32) faults.add(`small: ${name(control)}`);
  }

  function checkText(text) {
    const range = document.createRange();
    for (const word of text.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((it) => Math.round(it.bottom / 6)));
      if (lines.size > 1 && word[0].length < 12 && !text.parentElement.closest("#link")) faults.add(`broken: ${word[0]} in ${name(text.parentElement)}`);
    }
    range.selectNodeContents(text);
    const box = range.getBoundingClientRect();
    let sides = ["left", "right", "top", "bottom"];
    for (let node = text.parentElement; node; node = node.parentElement) {
      const { overflowY, display } = getComputedStyle(node);
      if (display === "contents") continue;
      if (overflowY === "auto") sides = ["left", "right"];
      const frames = overflowY !== "visible" || node.matches("button, .map, .player, #bar, body");
      if (frames && !holds(node.getBoundingClientRect(), box, sides)) faults.add(`clipped: ${name(text.parentElement)}`);
      if (node.matches("dialog")) break;
    }
  }

  function check(root) {
    for (const control of root.querySelectorAll("button, a, select, input, [role=button]")) if (isShown(control)) checkControl(control);
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const parent = texts.currentNode.parentElement;
      if (texts.currentNode.data.trim() && isShown(parent) && !parent.closest("svg, select, #log li:nth-last-child(n+4)")) checkText(texts.currentNode);
    }
    const { clientHeight } = document.getElementById("island");
    if (clientHeight < 170) faults.add(`the island is ${clientHeight} pixels high`);
    if (root.scrollWidth > root.clientWidth) faults.add(`too wide: ${root.id}`);
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the page scrolls");
  }

  const dialog = document.querySelector("dialog[open]");
  const tabs = [...document.querySelectorAll("[data-tab]")].filter(isShown).reverse();
  for (const tab of dialog || !tabs.length ? [null] : tabs) {
    tab?.click();
    check(dialog ?? document.body);
  }
  return [...faults];
}
