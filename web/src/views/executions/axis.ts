import { formatDuration } from "~/lib/format";
import { ticks } from "../usage/scale";
import type { Timeline } from "./timeline";

export interface Axis {
  end: number;
  /** Where a time lies, from 0 to 1. */
  place: (time: number) => number;
  marks: { place: number; label: string }[];
}

const shortestPauseMs = 5000;
/** The width of all pauses together, as a share of the time spent working. */
const pauseShare = 0.35;

/** A person may take hours over a decision, so a stretch in which the execution only waited is drawn short. */
export function axisOf({ spans, waits }: Timeline, start: number, end: number): Axis {
  const times = [start, end, ...[...spans, ...waits].flatMap((span) => [span.start, span.end ?? end])].sort((a, b) => a - b);
  const pauses = times
    .map((from, i) => ({ from, length: (times[i + 1] ?? from) - from }))
    .filter(({ from, length }) => length >= shortestPauseMs && waits.some((wait) => wait.start <= from && from < (wait.end ?? end)));
  const working = Math.max(end - start - pauses.reduce((sum, { length }) => sum + length, 0), 1);
  const drawn = (working * pauseShare) / pauses.length;
  const offset = (time: number) =>
    pauses.reduce((sum, { from, length }) => sum - clamp((time - from) / length) * Math.max(length - drawn, 0), time - start);
  const place = (time: number) => clamp(offset(time) / Math.max(offset(end), 1));

  const longest = pauses.toSorted((a, b) => b.length - a.length)[0];
  if (longest) return { end, place, marks: [{ place: place(longest.from), label: `${formatDuration(longest.length)} wait` }] };
  const marks = roundTimes(working).map((ms) => ({ place: ms / working, label: ms ? formatDuration(ms) : "0" }));
  return { end, place, marks };
}

const clamp = (share: number) => Math.min(Math.max(share, 0), 1);

/** In the largest unit that fits, and with room for the last label. */
function roundTimes(length: number): number[] {
  const unit = [86_400_000, 3_600_000, 60_000].find((unit) => length > 2 * unit) ?? 1;
  return ticks(length / unit, 4, 1)
    .map((n) => n * unit)
    .filter((ms) => ms < length * 0.85);
}
