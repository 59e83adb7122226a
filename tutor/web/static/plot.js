// One plot of a drawing as SVG, at its real pixel size so that text stays legible on a phone.

import { el, svg, uniqueId } from "./dom.js";
import { clamp, formatAmount, formatNumber, scale, ticks } from "./scale.js";

const TONES = ["blue", "orange", "green", "red", "grey"];
const LAYERS = ["shade", "bars", "horizontal", "vertical", "arrows", "line", "dots"];
/** Pixels between the frame and the ends of an axis, so that marks on the ends are not cut. */
const INSET = 10;
const LANE = 46;
const DENSE = { r: 2.2, stroke: "none" };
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
    points.map(([across, up]) => svg("circle", { cx: x(across), cy: y(up), ...(points.length > 30 ? DENSE : { r: 5.5 }) })),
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
  arrows: ({ points }, { x, lane }) =>
    points.filter(([from, to]) => from !== to).flatMap(([from, to, amount]) => arrow(x(from), x(to), amount, lane)),
};

/** An arc in the lane under the horizontal axis, where it hides nothing. A longer move dips deeper. */
function arrow(from, to, amount, lane) {
  const dip = 11 + (LANE - 20) * (Math.abs(to - from) / lane.longest) ** 2;
  const middle = (from + to) / 2;
  const angle = (Math.atan2(-2 * dip, to - middle) * 180) / Math.PI;
  return [
    svg("path", { d: `M${from} ${lane.top}Q${middle} ${lane.top + 2 * dip} ${to} ${lane.top}` }),
    svg("path", { class: "head", d: "M1 0l-8-3.2v6.4z", transform: `translate(${to} ${lane.top}) rotate(${angle})` }),
    // Past the middle, where arcs from one place have parted.
    text(from + 0.6 * (to - from), lane.top + 0.96 * dip + 4, "middle", formatAmount(amount)),
  ];
}

const pointsOf = (plot, wanted) => plot.series.flatMap(({ shape, points }) => (shape === wanted ? points : []));
const labelled = (values) => values.map((value) => [value, formatNumber(value, 8)]);

/** Under bars that stand on whole numbers, every whole number that fits; otherwise round numbers. */
function acrossTicks(axis, places, width) {
  const span = axis.high - axis.low;
  const counts = places.length > 0 && places.every(Number.isInteger) && span < width / 30;
  return ticks(axis, counts ? span : clamp(width / 64, 4, 8));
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
 * `marks` ([value, label] pairs) replace the round ticks of the horizontal axis. A `short` plot leaves room for another.
 */
export function drawPlot(plot, width, { marks, short } = {}) {
  const moves = pointsOf(plot, "arrows");
  const laneHeight = moves.length > 0 ? LANE : 0;
  const plotHeight = Math.round(clamp(width * 0.5, marks ? 235 : short ? 172 : 205, 280));
  const height = plotHeight + laneHeight;
  const yTicks = labelled(ticks(plot.y, plotHeight / 48));
  const left = 10 + DIGIT_WIDTH * Math.max(3, ...yTicks.map(([, label]) => label.length));
  const frame = { left, right: width - 4, top: plot.y.label ? 22 : 4, bottom: plotHeight - (plot.x.label ? 40 : 24) };
  const places = marks?.map(([place]) => place) ?? pointsOf(plot, "bars").map(([place]) => place);
  const side = places.some((place) => place <= plot.x.low || place >= plot.x.high) ? 2 * INSET : INSET;
  const x = scale(plot.x, frame.left + side, frame.right - side);
  const y = scale(plot.y, frame.bottom - (plot.y.low === 0 && !marks ? 0 : INSET), frame.top + INSET);
  const named = plot.x.names?.map((name, index) => [index + 1, name]) ?? [];
  const xTicks = marks ?? (named.length > 0 ? named : labelled(acrossTicks(plot.x, places, width)));
  const floor = clamp(y(0), frame.top, frame.bottom);
  const lane = { top: frame.bottom + 23, longest: Math.max(...moves.map(([from, to]) => Math.abs(x(to) - x(from)))) };
  const context = { x, y, frame, floor, lane, bars: layOutBars(plot.series, x) };

  const clip = uniqueId();
  const layers = plot.series
    .map((series, index) => ({ series, style: seriesClass(series, index) }))
    .sort((a, b) => LAYERS.indexOf(a.series.shape) - LAYERS.indexOf(b.series.shape))
    .map(({ series, style }) => {
      const clipped = series.shape !== "arrows" && `url(#${clip})`;
      return svg("g", { class: style, "clip-path": clipped }, SHAPES[series.shape](series, context));
    });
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
    layers,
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

/** The legend's items: one for each labelled series, even an empty one, so that a redraw moves nothing below it. */
export function legendItems(plot) {
  return plot.series.flatMap((series, index) => {
    if (!series.label) return [];
    const swatch = svg("g", { class: seriesClass(series, index) }, SWATCHES[series.shape]?.() ?? line(2, 7, 18, 7));
    return el("li", {}, svg("svg", { width: 20, height: 14, "aria-hidden": "true" }, swatch), series.label);
  });
}
