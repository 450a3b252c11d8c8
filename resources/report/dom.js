// Elements are only ever built from nodes and text, never from markup, so a project's text stays text.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

// shape: yes, no, unknown, partly, info, caution or chevron.
function mark(shape) {
  const namespace = "http://www.w3.org/2000/svg";
  const image = document.createElementNS(namespace, "svg");
  image.setAttribute("class", `mark ${shape}`);
  image.setAttribute("role", "img");
  image.setAttribute("aria-label", shape);
  image.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#mark-${shape}`);
  return image;
}

const byId = (id) => document.getElementById(id);
const counted = (number) => number.toLocaleString("en");
