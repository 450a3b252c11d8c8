/** @typedef {Node | string | false | 0 | null | undefined} Child Anything but a node or text is left out. */
/** @typedef {"yes" | "no" | "unknown" | "partly" | "info" | "caution" | "chevron"} Shape */

/**
 * Elements are only ever built from nodes and text, never from markup, so a project's text stays text.
 * @param {string} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} attributes
 *   A function listens to the event of that name.
 * @param {(Child | Child[])[]} children
 */
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, String(value));
  }
  return fill(node, ...children);
}

/**
 * @param {HTMLElement} node
 * @param {(Child | Child[])[]} children
 */
function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

/**
 * @param {Shape} shape
 * @param {boolean} [isFaint]
 */
function mark(shape, isFaint) {
  const namespace = "http://www.w3.org/2000/svg";
  const image = document.createElementNS(namespace, "svg");
  image.setAttribute("class", `mark ${shape}${isFaint ? " faint" : ""}`);
  image.setAttribute("role", "img");
  image.setAttribute("aria-label", shape);
  image.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#mark-${shape}`);
  return image;
}

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} number */
const numeral = (number) => number.toLocaleString("en");

/** @type {(number: number, one: string, many?: string) => string} */
const counted = (number, one, many = `${one}s`) => `${numeral(number)} ${number === 1 ? one : many}`;

/**
 * The clipboard API is missing on a page served by plain HTTP, and may be refused in a frame.
 * @param {string} text
 */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}

/** @param {string} text */
function copyButton(text, label = "Copy") {
  const button = element("button", { class: "copy", "aria-live": "polite" }, label);
  let reset = 0;
  button.addEventListener("click", async () => {
    button.textContent = (await copyText(text)) ? "Copied" : "Not allowed";
    clearTimeout(reset);
    reset = setTimeout(() => (button.textContent = label), 1500);
  });
  return button;
}
