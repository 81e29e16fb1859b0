import "./Palette.css";
import { useState } from "react";
import { Modal } from "~/ui/Dialog";
import { useCommands, type Command } from "./commands";

export function Palette({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const [moves, setMoves] = useState(0);
  const commands = useCommands(text.trim());
  const chosen = ((moves % commands.length) + commands.length) % commands.length;

  function run(command: Command | undefined) {
    if (!command) return;
    onClose();
    command.run();
  }

  function onKeyDown(event: React.KeyboardEvent) {
    if (event.key === "ArrowDown") setMoves(chosen + 1);
    else if (event.key === "ArrowUp") setMoves(chosen - 1);
    else if (event.key === "Enter") run(commands[chosen]);
    else return;
    event.preventDefault();
  }

  return (
    <Modal label="Command palette" className="palette" light onClose={onClose}>
      <input
        role="combobox"
        aria-label="Search"
        aria-expanded
        aria-controls="commands"
        aria-activedescendant={`command-${chosen}`}
        placeholder="Go to a page or an agent, or paste an execution's id"
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setMoves(0);
        }}
        onKeyDown={onKeyDown}
      />
      <ul id="commands" role="listbox" aria-label="Commands" className="plain-list" tabIndex={-1}>
        {commands.map((command, i) => (
          <li
            key={command.label}
            id={`command-${i}`}
            role="option"
            className="row"
            aria-selected={i === chosen}
            ref={i === chosen ? reveal : null}
            onPointerMove={() => setMoves(i)}
            onClick={() => run(command)}
          >
            <command.icon className="muted" />
            <span className="grow truncate">{command.label}</span>
            {command.keys && <kbd className="desktop-only">{command.keys}</kbd>}
          </li>
        ))}
      </ul>
      {commands.length === 0 && <p className="muted">Nothing matches. Try an agent's name.</p>}
    </Modal>
  );
}

const reveal = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });
