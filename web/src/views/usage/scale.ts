/** Round values from zero up to the first that is not below `max`, in about `count` steps of at least `least`. */
export function ticks(max: number, count = 4, least = 0): number[] {
  const rough = Math.max((max > 0 ? max : 1) / count, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((n) => n * power >= rough) ?? 10) * power;
  const steps = Math.max(1, Math.ceil(max / step - 1e-9));
  return Array.from({ length: steps + 1 }, (_, i) => Number((i * step).toPrecision(12)));
}

/** What a report can cover, by its days. */
export const periods: Record<string, string> = { 7: "7 days", 30: "30 days", 90: "90 days" };

const dayMs = 86_400_000;

/** The last `count` UTC dates, oldest first. */
export function lastDays(count: number, now: number): string[] {
  return Array.from({ length: count }, (_, i) => new Date(now - (count - 1 - i) * dayMs).toISOString().slice(0, 10));
}
