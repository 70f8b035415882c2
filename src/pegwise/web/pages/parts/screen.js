// The frame of a game: what is happening stays at the top, and the row in hand stays in view.

import { fill, h } from "./dom.js";

export class Screen {
  title = h("h1");
  headline = h("h2", { tabindex: -1 });
  /** Short lines under the headline. */
  news = h("div.news");
  alerts = h("div.alerts");
  status = h("div.status", this.title, this.headline, this.news, this.alerts);
  /** On a phone it comes before the board, and the `side` after it. */
  intro = h("div.intro");
  board = h("section.board.played", { "aria-label": "The board" });
  dock = h("div.dock");
  side = h("div.side.stack");
  element = h(
    "div.screen",
    this.status,
    h("div.left", this.board, this.dock),
    h("div.right", this.intro, this.side),
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    // Whatever is scrolled into view must end up between the two parts that stay.
    const { style } = document.documentElement;
    const measure = () => {
      style.setProperty("--status", `${this.status.offsetHeight}px`);
      style.setProperty("--dock", `${this.dock.offsetHeight}px`);
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const part of [this.status, this.dock]) observer.observe(part);
    signal.addEventListener("abort", () => observer.disconnect());
    this.measure = measure;
  }

  /**
   * @param {string} headline
   * @param {"" | "yours" | "good" | "bad"} mood
   * @param {(string | false)[]} lines
   */
  say(headline, mood = "", lines = []) {
    this.headline.textContent = headline;
    this.status.dataset.mood = mood;
    fill(this.news, lines.filter(Boolean).join(" "));
  }

  /** Scrolls no further than it takes to show the last row. */
  showLastRow() {
    this.measure();
    const rows = this.board.querySelectorAll("li");
    rows[rows.length - 1]?.scrollIntoView({ block: "nearest" });
  }
}
