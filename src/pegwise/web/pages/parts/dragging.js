// Drags a peg. It takes pointer events, since the browser's own drag and drop ignores a finger.

import { h } from "./dom.js";

const LEAST_DISTANCE = 8;

/**
 * @param {HTMLElement} element
 * @param {() => Element | null} carried What to draw under the pointer, if there is anything.
 * @param {(under: Element | null) => void} ondrop
 */
export function makeDraggable(element, carried, ondrop) {
  element.addEventListener("pointerdown", (start) => {
    const load = start.button ? null : carried();
    if (!load) return;
    const [dragging, ghost] = [new AbortController(), h("span.ghost", load)];
    const listen = (name, heard) => document.addEventListener(name, heard, dragging);
    const stop = () => {
      dragging.abort();
      ghost.remove();
    };
    listen("pointermove", ({ clientX, clientY }) => {
      const distance = Math.hypot(clientX - start.clientX, clientY - start.clientY);
      if (distance > LEAST_DISTANCE) document.body.append(ghost);
      ghost.style.translate = `${clientX}px ${clientY}px`;
    });
    listen("pointercancel", stop);
    listen("pointerup", ({ clientX, clientY }) => {
      const wasDragged = ghost.isConnected;
      stop();
      const under = document.elementFromPoint(clientX, clientY);
      if (wasDragged && !element.contains(under)) ondrop(under);
    });
  });
}
