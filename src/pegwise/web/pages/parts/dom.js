// Builds elements. Text only ever becomes text nodes, so nothing that a user writes is markup.

const SVG = "http://www.w3.org/2000/svg";

/** `h("p.note", {title: "…", onclick}, children…)`. `style` holds custom properties. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const isSvg = tag.startsWith("svg:");
  const element = isSvg ? document.createElementNS(SVG, tag.slice(4)) : document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  const options = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(options)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style")
      for (const [k, v] of Object.entries(value)) element.style.setProperty(k, v);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...rest);
}

/** Replaces the children. Lists are flattened, and `false` and `null` are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((c) => c !== false && c != null));
  return element;
}

export function button(label, onclick, kind = "", options = {}) {
  return h(`button.${kind}`, { type: "button", onclick, ...options }, label);
}

export function form(selector, onsubmit, ...children) {
  const submit = (event) => {
    event.preventDefault();
    onsubmit();
  };
  return h(`form.${selector}`, { onsubmit: submit }, children);
}

export function field(label, control) {
  const isTick = control.type === "checkbox";
  return isTick ? h("label.tick", control, label) : h("label.field", h("span", label), control);
}

export function select(choices, value) {
  const options = Object.entries(choices).map(([key, label]) => h("option", { value: key }, label));
  const element = h("select", options);
  if (Object.hasOwn(choices, value)) element.value = value;
  return element;
}

export function heading(title, lead) {
  return h("div.heading", h("h1", title), h("p", lead));
}

export function table(caption, header, rows) {
  const head = h(
    "thead",
    h(
      "tr",
      header.map((title) => h("th", { scope: "col" }, title)),
    ),
  );
  const body = h(
    "tbody",
    rows.map((row) =>
      h(
        "tr",
        row.map((cell) => h("td", cell)),
      ),
    ),
  );
  const scroller = { tabindex: 0, role: "region", "aria-label": caption };
  return h("div.scroller", scroller, h("table", head, body));
}

/** Tells a screen reader. */
export function announce(text) {
  document.querySelector("#announcer").textContent = text;
}

/** A place for an error, and a way to run work that reports there. */
export function complaints() {
  const element = h("p.problem", { role: "alert" });
  const attempt = async (work) => {
    element.textContent = "";
    try {
      return await work();
    } catch (error) {
      if (error.name !== "AbortError") element.textContent = error.message;
    }
  };
  return [element, attempt];
}

export function copyButton(label, text) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      element.textContent = "Copied";
      announce("The link is copied.");
      setTimeout(() => (element.textContent = label), 1500);
    } catch {
      prompt("Copy this link:", text()); // The clipboard needs HTTPS or localhost.
    }
  };
  const element = button(label, copy);
  return element;
}

export function counted(number, noun) {
  const ending = number === 1 ? "" : noun.endsWith("s") ? "es" : "s";
  return `${number.toLocaleString("en")} ${noun}${ending}`;
}

export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
