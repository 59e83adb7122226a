// One plot of a drawing as SVG, at its real pixel size so that text stays legible on a phone.

import { el, svg, uniqueId } from "./dom.js";
import { clamp, formatNumber, scale, ticks } from "./scale.js";

const TONES = ["blue", "orange", "green", "red", "grey"];
const LAYERS = ["shade", "bars", "horizontal", "vertical", "arrows", "line", "dots"];
/** Pixels between the frame and the ends of an axis, so that marks on the ends are not cut. */
const INSET = 10;
const DIGIT_WIDTH = 6.6;

const line = (x1, y1, x2, y2, style) => svg("line", { x1, y1, x2, y2, class: style });
const text = (x, y, anchor, words, style) => svg("text", { x, y, "text-anchor": anchor, class: style }, words);
const rect = (x1, y1, x2, y2, rx) =>
  svg("rect", { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1), rx });
const seriesClass = ({ shape, color, dashed }, index) =>
  `series ${shape} tone-${color ?? TONES[index % TONES.length]} ${dashed ? "dashed" : ""}`;

const SHAPES = {
  line({ points }, { x, y }) {
    const moves = points.map(([across, up], index) => {
      if (up === null) return "";
      return `${index > 0 && points[index - 1][1] !== null ? "L" : "M"}${x(across)} ${y(up)}`;
    });
    return svg("path", { d: moves.join("") });
  },
  dots: ({ points }, { x, y }) =>
    points.map(([across, up]) => svg("circle", { cx: x(across), cy: y(up), r: points.length > 30 ? 3 : 5.5 })),
  bars(series, { x, y, bars, floor }) {
    return series.points.map(([across, up]) => {
      const neighbours = bars.at.get(across);
      const left = x(across) + bars.width * (neighbours.indexOf(series) - neighbours.length / 2);
      return rect(left + 0.5, floor, left + bars.width - 0.5, y(up), Math.min(3, bars.width / 5));
    });
  },
  shade: ({ points }, { x, frame }) => points.map(([from, to]) => rect(x(from), frame.top, x(to), frame.bottom)),
  vertical: ({ points }, { x, frame }) => points.map(([at]) => line(x(at), frame.top, x(at), frame.bottom)),
  horizontal: ({ points }, { y, frame }) => points.map(([at]) => line(frame.left, y(at), frame.right, y(at))),
  arrows: ({ points }, { x, frame }) =>
    points.filter(([from, to]) => from !== to).flatMap(([from, to, amount]) => arrow(x(from), x(to), amount, frame)),
};

/** An arc over the horizontal axis; a longer move arcs higher. */
function arrow(from, to, amount, frame) {
  const base = frame.bottom - 3;
  const rise = Math.min(12 + Math.abs(to - from) * 0.16, (frame.bottom - frame.top) * 0.45);
  const middle = (from + to) / 2;
  const angle = (Math.atan2(2 * rise, to - middle) * 180) / Math.PI;
  return [
    svg("path", { d: `M${from} ${base}Q${middle} ${base - 2 * rise} ${to} ${base}` }),
    svg("path", { class: "head", d: "M0 0l-8-3.2v6.4z", transform: `translate(${to} ${base}) rotate(${angle})` }),
    text(middle, base - rise - 5, "middle", formatNumber(amount, 3)),
  ];
}

/** Bars at one place stand side by side, and are as wide as the nearest two places allow. */
function layOutBars(series, x) {
  const at = new Map();
  for (const bars of series.filter(({ shape }) => shape === "bars")) {
    for (const [across] of bars.points) at.set(across, [...(at.get(across) ?? []), bars]);
  }
  const places = [...at.keys()].map(x).sort((a, b) => a - b);
  const room = Math.min(60, ...places.slice(1).map((place, index) => place - places[index]));
  const crowd = Math.max(1, ...[...at.values()].map((neighbours) => neighbours.length));
  return { at, width: clamp((room * 0.8) / crowd, 1.5, 28) };
}

/**
 * Returns the SVG with its scales `x` and `y` and its size.
 * `marks` ([value, label] pairs) replace the round ticks of the horizontal axis.
 */
export function drawPlot(plot, width, marks) {
  const height = Math.round(clamp(width * 0.5, marks ? 250 : 205, 290));
  const yTicks = ticks(plot.y, height / 52).map((value) => [value, formatNumber(value, 8)]);
  const left = 10 + DIGIT_WIDTH * Math.max(3, ...yTicks.map(([, label]) => label.length));
  const frame = { left, right: width - 4, top: plot.y.label ? 22 : 4, bottom: height - (plot.x.label ? 40 : 24) };
  const hasBars = plot.series.some(({ shape }) => shape === "bars");
  const side = hasBars || marks ? 2 * INSET : INSET;
  const x = scale(plot.x, frame.left + side, frame.right - side);
  const y = scale(plot.y, frame.bottom - (plot.y.low === 0 && !marks ? 0 : INSET), frame.top + INSET);
  const xTicks = marks ?? ticks(plot.x, width / 64).map((value) => [value, formatNumber(value, 8)]);
  const floor = clamp(y(0), frame.top, frame.bottom);
  const context = { x, y, frame, floor, bars: layOutBars(plot.series, x) };

  const clip = uniqueId();
  const layers = plot.series
    .map((series, index) => ({ series, style: seriesClass(series, index) }))
    .sort((a, b) => LAYERS.indexOf(a.series.shape) - LAYERS.indexOf(b.series.shape))
    .map(({ series, style }) => svg("g", { class: style }, SHAPES[series.shape](series, context)));
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    svg("clipPath", { id: clip }, rect(frame.left, frame.top, frame.right, frame.bottom + 6)),
    yTicks.flatMap(([value, label]) => [
      line(frame.left, y(value), frame.right, y(value), value === 0 ? "axis" : "gridline"),
      text(frame.left - 6, y(value) + 4, "end", label),
    ]),
    xTicks.flatMap(([value, label]) => [
      line(x(value), frame.top, x(value), frame.bottom + 4, "gridline"),
      text(x(value), frame.bottom + 17, "middle", label),
    ]),
    plot.y.label ? text(2, 13, "start", plot.y.label, "axis-label") : null,
    plot.x.label ? text((frame.left + frame.right) / 2, height - 5, "middle", plot.x.label, "axis-label") : null,
    svg("g", { "clip-path": `url(#${clip})` }, layers),
  );
  return { picture, x, y, width, height };
}

const SWATCHES = {
  dots: () => svg("circle", { cx: 10, cy: 7, r: 5 }),
  bars: () => rect(5, 1, 15, 13, 2),
  shade: () => rect(1, 1, 19, 13, 2),
  vertical: () => line(10, 1, 10, 13),
  arrows: () => svg("path", { d: "M2 7h16m-4-4l4 4-4 4" }),
};

/** The legend's items: one for each labelled series that has something to show. */
export function legendItems(plot) {
  return plot.series.flatMap((series, index) => {
    if (!series.label || series.points.length === 0) return [];
    const swatch = svg("g", { class: seriesClass(series, index) }, SWATCHES[series.shape]?.() ?? line(2, 7, 18, 7));
    return el("li", {}, svg("svg", { width: 20, height: 14, "aria-hidden": "true" }, swatch), series.label);
  });
}
