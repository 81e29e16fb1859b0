import "./Meter.css";
import type { Tone } from "./Badge";

/** A bar that is filled to a part from 0 to 1. It only draws a figure that stands beside it as text. */
export function Meter({ part, tone = "accent" }: { part: number; tone?: Tone }) {
  return (
    <div className="meter" data-tone={tone} aria-hidden>
      <div style={{ width: `${100 * part}%` }} />
    </div>
  );
}
