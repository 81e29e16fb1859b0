import { formatDateTime, formatRelative, none } from "~/lib/format";
import { Store, useStore } from "~/lib/store";

const clock = new Store(Date.now());
setInterval(() => clock.set(Date.now()), 10_000);

/** How long ago or how soon, kept current, with the exact time on hover. */
export function Time({ value }: { value: string | null | undefined }) {
  const now = useStore(clock);
  if (!value) return <span className="muted">{none}</span>;
  return (
    <time className="numeric" dateTime={value} title={formatDateTime(value)}>
      {formatRelative(value, now)}
    </time>
  );
}
