import "./Menu.css";
import { Ellipsis } from "lucide-react";
import { useId, useRef } from "react";
import { Button } from "./Button";

/** Actions behind a button. The browser closes the popover on Escape or a click outside, and puts it next in the tab order. */
export function Menu({ label, items }: { label: string; items: { label: string; onSelect: () => void }[] }) {
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);

  function place({ currentTarget }: React.MouseEvent) {
    const { bottom, right } = currentTarget.getBoundingClientRect();
    popover.current?.style.setProperty("top", `${bottom + 4}px`);
    popover.current?.style.setProperty("left", `max(8px, ${right}px - var(--width))`);
  }

  function select(onSelect: () => void) {
    popover.current?.hidePopover();
    onSelect();
  }

  return (
    <>
      <Button icon={Ellipsis} label={label} popoverTarget={id} onClick={place} />
      <div ref={popover} id={id} popover="auto" className="menu">
        {items.map((item) => (
          <button key={item.label} type="button" onClick={() => select(item.onSelect)}>
            {item.label}
          </button>
        ))}
      </div>
    </>
  );
}
