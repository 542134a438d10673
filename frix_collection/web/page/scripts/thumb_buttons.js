// The large buttons beside the picture on a touch screen. The game draws them and says which.

import { element } from "page/dom.js";
import { fitPicture } from "page/picture.js";

/**
 * @typedef {object} Picture
 * @property {string} action What a press on it asks for. Empty if it is only to be looked at.
 * @property {string} label
 * @property {number} width
 * @property {string} pixels Two hexadecimal digits for each: its place among the colours.
 *
 * @typedef {object} Layout
 * @property {number[]} colours Any other is transparent.
 * @property {Picture[]} buttons The most used first.
 * @property {Picture[]} steering The D-pad's arms, or a reminder to swipe.
 * @property {string} hand
 */

const buttons = element("buttons", HTMLDivElement);
const steering = element("steering", HTMLDivElement);
const OPAQUE = 255;

/**
 * @param {Picture} picture
 * @param {number[]} colours
 */
function paint({ action, label, width, pixels }, colours) {
  const image = new ImageData(width, pixels.length / 2 / width);
  const view = new DataView(image.data.buffer);
  for (let pixel = 0; 2 * pixel < pixels.length; pixel++) {
    const colour = colours[Number.parseInt(pixels.charAt(2 * pixel + 1), 16)];
    if (colour !== undefined) view.setUint32(4 * pixel, colour * 256 + OPAQUE);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  canvas.role = action ? "button" : "img";
  canvas.ariaLabel = label;
  canvas.dataset.action = action;
  return canvas;
}

/** @param {string} json A Layout, or null for no buttons. */
export function showThumbButtons(json) {
  /** @type {Layout | null} */
  const layout = JSON.parse(json);
  const { classList, dataset } = document.body;
  if (classList.contains("thumbs") !== Boolean(layout)) {
    classList.toggle("thumbs");
    setTimeout(fitPicture); // Not from within the engine's own frame.
  }
  if (!layout) return;
  dataset.hand = layout.hand;
  buttons.replaceChildren(...layout.buttons.map((button) => paint(button, layout.colours)));
  steering.replaceChildren(...layout.steering.map((arm) => paint(arm, layout.colours)));
}

/** @returns {NodeListOf<HTMLCanvasElement>} */
const everyButton = () => document.querySelectorAll("canvas[role=button]");

/**
 * The action of the button at a place, or nothing.
 * @param {{ clientX: number, clientY: number }} place
 */
export function buttonAt({ clientX: x, clientY: y }) {
  for (const button of everyButton()) {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    if (left <= x && x < right && top <= y && y < bottom) return button.dataset.action ?? "";
  }
  return "";
}

/** @param {string[]} actions */
export function showPressed(actions) {
  for (const button of everyButton()) {
    button.classList.toggle("pressed", actions.includes(button.dataset.action ?? ""));
  }
}
