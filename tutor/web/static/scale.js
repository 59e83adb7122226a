// Axes: mapping values to pixels, choosing round ticks and writing numbers.

export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** A number with at most `digits` significant digits and a real minus sign. */
export const formatNumber = (value, digits = 4) =>
  Number(value.toPrecision(digits)).toLocaleString("ko", { maximumSignificantDigits: digits }).replace("-", "−");

/** Rounds away the binary dust that sums of decimal steps gather. */
export const tidy = (value) => Number(value.toPrecision(12)) + 0;

/** The step of 1, 2 or 5 times a power of ten that cuts `span` into about `count` parts. */
export function niceStep(span, count) {
  const rough = span / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * [1, 2, 5, 10].find((factor) => rough / power <= factor * 1.42);
}

/** A value within `tolerance` of a simple fraction that has no short decimal, as "1/3"; otherwise null. */
export function asFraction(value, tolerance) {
  const isWhole = (number) => Math.abs(number - Math.round(number)) < tolerance;
  const denominator = !isWhole(1000 * value) && [3, 6, 7, 9, 12].find((parts) => isWhole(value * parts));
  return denominator ? `${Math.round(value * denominator)}/${denominator}` : null;
}

export const formatAmount = (value) => asFraction(value, 1e-4) ?? formatNumber(value, 3);

export function ticks({ low, high }, count) {
  const step = niceStep(high - low, count);
  const first = Math.ceil(low / step - 1e-9);
  const last = Math.floor(high / step + 1e-9);
  return Array.from({ length: last - first + 1 }, (_, index) => tidy((first + index) * step));
}

/** The linear map from an axis to the pixels `from`..`to`, with its inverse as `.invert`. */
export function scale({ low, high }, from, to) {
  const slope = (to - from) / (high - low);
  const map = (value) => Math.round(10 * clamp(from + slope * (value - low), -1e6, 1e6)) / 10;
  return Object.assign(map, { invert: (pixel) => low + (pixel - from) / slope, from, to });
}
