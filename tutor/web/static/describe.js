// A plot in words, for a student who can't see it or wants its numbers.

import { formatAmount, formatNumber } from "./scale.js";

const MOST_LISTED = 12;
const NAMES = { line: "선", dots: "점", bars: "막대", arrows: "화살표", shade: "음영", vertical: "세로선", horizontal: "가로선" };

const number = (value) => formatNumber(value, 3);
const pair = (point) => `(${point.map(number).join(", ")})`;

function describePoints(all) {
  const points = all.filter(([, up]) => up !== null);
  if (points.length <= MOST_LISTED) return points.map(pair).join(", ");
  const highest = points.reduce((best, point) => (point[1] > best[1] ? point : best));
  const lowest = points.reduce((best, point) => (point[1] < best[1] ? point : best));
  return `시작 ${pair(points[0])}, 끝 ${pair(points.at(-1))}, 가장 높은 곳 ${pair(highest)}, 가장 낮은 곳 ${pair(lowest)}`;
}

function describeSeries({ shape, points }) {
  if (shape === "arrows") return points.map(([a, b, amount]) => `${number(a)}에서 ${number(b)}까지 ${formatAmount(amount)}만큼`).join(", ");
  if (shape === "shade") return points.map(([a, b]) => `${number(a)}부터 ${number(b)}까지`).join(", ");
  if (shape === "vertical" || shape === "horizontal") return points.map(([at]) => number(at)).join(", ");
  return describePoints(points);
}

/** One sentence for the axes, then one for each series. */
export function describePlot({ x, y, series }) {
  const reach = ({ low, high, names }) => (names?.length ? `1부터 차례로 ${names.join(", ")} 자리` : `${number(low)}부터 ${number(high)}까지`);
  const axis = (name, scale) => `${name}${scale.label ? `(${scale.label})` : ""}은 ${reach(scale)}`;
  return [
    `${axis("가로축", x)}, ${axis("세로축", y)}예요.`,
    ...series.filter(({ points }) => points.length > 0).map((one) => `${one.label || NAMES[one.shape]}: ${describeSeries(one)}`),
  ];
}
