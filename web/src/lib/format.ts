/** What stands for a value that is absent or unknown. */
export const none = "–";

type Amount = number | null | undefined;

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });
const cents = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const fractions = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD", maximumSignificantDigits: 2 });
const exact = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD", maximumFractionDigits: 9 });
const percent = new Intl.NumberFormat("en-US", { style: "percent", maximumSignificantDigits: 3 });

/** A part from 0 to 1. */
export const formatPercent = (part: Amount): string => (part == null ? none : percent.format(part));

export const formatCount = (n: Amount): string => (n == null ? none : whole.format(n));

export const formatTokens = (n: Amount): string => (n == null ? none : n < 10_000 ? whole.format(n) : compact.format(n));

/** One model call often costs less than a cent, so small sums keep two digits. */
export const formatMoney = (usd: Amount): string =>
  usd == null ? none : (usd !== 0 && Math.abs(usd) < 0.01 ? fractions : cents).format(usd);

/** To the billionth of a dollar, which is what the server counts in. */
export const formatExactMoney = (usd: number): string => exact.format(usd);

export interface Cost {
  /** Null when a price is unknown. */
  costUsd?: number | null;
  knownCostUsd: number;
}

/** A sum with some unknown prices in it is only a floor. */
export function formatCost(cost: Cost | null | undefined, money: (usd: number) => string = formatMoney): string {
  if (!cost) return none;
  if (cost.costUsd != null) return money(cost.costUsd);
  return cost.knownCostUsd > 0 ? `≥ ${money(cost.knownCostUsd)}` : "Unknown";
}

export function formatDuration(ms: Amount): string {
  if (ms == null) return none;
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_500) return `${(ms / 1000).toFixed(ms < 9950 ? 1 : 0)} s`;
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes < 60) return `${minutes}m ${seconds % 60}s`;
  return hours < 24 ? `${hours}h ${minutes % 60}m` : `${Math.floor(hours / 24)}d ${hours % 24}h`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), 3);
  return `${(bytes / 1024 ** power).toFixed(power === 3 ? 1 : 0)} ${["B", "KiB", "MiB", "GiB"][power]}`;
}

export const formatDateTime = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

export const formatClock = (time: string): string => new Date(time).toLocaleTimeString("en-GB");

/** "5m ago" or "in 3h"; beyond a month, the date. */
export function formatRelative(time: string, now: number): string {
  const ahead = Date.parse(time) - now;
  const minutes = Math.floor(Math.abs(ahead) / 60_000);
  if (minutes < 1) return ahead > 15_000 ? "in under 1m" : "just now";
  if (minutes > 30 * 1440) return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
  const span = minutes < 60 ? `${minutes}m` : minutes < 1440 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / 1440)}d`;
  return ahead > 0 ? `in ${span}` : `${span} ago`;
}

/** AWAITING_DECISION becomes "Awaiting decision". */
export const formatEnum = (value: string): string => value.charAt(0) + value.slice(1).toLowerCase().replaceAll("_", " ");

/** The end of an id, which is its random part. */
export const shortId = (id: string): string => id.slice(-8);

export const plural = (n: number, one: string, many = `${one}s`): string => `${formatCount(n)} ${n === 1 ? one : many}`;
