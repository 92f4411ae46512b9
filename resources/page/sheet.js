import { pack } from "./data.js";

/** The art's units to a cell. */
export const unit = 64;

/**
 * An SVG file of named parts, drawn straight onto a canvas so that they are sharp at any size. It knows the few
 * shapes that the art uses.
 */
export class Sheet {
  /** @param {string} name */
  constructor(name) {
    this.svg = new DOMParser().parseFromString(pack.art[name], "image/svg+xml");
  }

  /**
   * Turned by some degrees about its own 0:0, which is put at x and y.
   * @param {CanvasRenderingContext2D} context
   * @param {string} part
   */
  draw(context, part, x = 0, y = 0, degrees = 0, scaleX = 1, scaleY = scaleX) {
    context.save();
    context.translate(x, y);
    context.rotate((degrees * Math.PI) / 180);
    context.scale(scaleX, scaleY);
    for (const shape of this.svg.getElementById(part)?.children ?? []) {
      const path = pathOf(shape);
      context.globalAlpha = numberOf(shape, "fill-opacity", 1);
      context.fillStyle = this.paintOf(context, shape.getAttribute("fill") ?? "black");
      context.fill(path);
      if (!shape.hasAttribute("stroke")) continue;
      context.globalAlpha = 1;
      context.strokeStyle = this.paintOf(context, shape.getAttribute("stroke") ?? "none");
      context.lineWidth = numberOf(shape, "stroke-width", 1);
      context.lineCap = shape.getAttribute("stroke-linecap") === "round" ? "round" : "butt";
      context.lineJoin = "round";
      context.stroke(path);
    }
    context.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} paint
   */
  paintOf(context, paint) {
    const element = this.svg.getElementById(/^url\(#(.+)\)$/.exec(paint)?.[1] ?? "");
    if (!element) return paint === "none" ? "transparent" : paint;
    const [x1, y1, x2, y2, cx, cy, r] = ["x1", "y1", "x2", "y2", "cx", "cy", "r"].map((key) => numberOf(element, key));
    const gradient =
      r > 0 ? context.createRadialGradient(cx, cy, 0, cx, cy, r) : context.createLinearGradient(x1, y1, x2, y2);
    for (const stop of element.children) {
      const color = (stop.getAttribute("stop-color") ?? "").replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
      const alpha = Math.round(255 * numberOf(stop, "stop-opacity", 1));
      gradient.addColorStop(numberOf(stop, "offset"), color + alpha.toString(16).padStart(2, "0"));
    }
    return gradient;
  }
}

/**
 * @param {Element} element
 * @param {string} attribute
 */
function numberOf(element, attribute, otherwise = 0) {
  return Number(element.getAttribute(attribute) ?? otherwise);
}

/** @param {Element} shape */
function pathOf(shape) {
  const path = new Path2D(shape.getAttribute("d") ?? "");
  const of = (/** @type {string} */ key, otherwise = 0) => numberOf(shape, key, otherwise);
  if (shape.tagName === "rect") path.roundRect(of("x"), of("y"), of("width"), of("height"), of("rx"));
  else if (shape.tagName !== "path") path.ellipse(of("cx"), of("cy"), of("rx", of("r")), of("ry", of("r")), 0, 0, 7);
  return path;
}
