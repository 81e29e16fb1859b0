import { randomKey, type Session } from "@roost-server/client";
import { StrictMode, useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { Conversation } from "./conversation";
import { agentId, roost } from "./roost";

// The conversation's name is in the address, which is all that a reload needs.
if (!location.hash) history.replaceState(null, "", `#${randomKey()}`);

function onHashChange(notify: () => void) {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

function App() {
  const current = useSyncExternalStore(onHashChange, () => location.hash.slice(1));
  const [sessions, setSessions] = useState<Session[]>();
  const [menuOpen, setMenuOpen] = useState(false);

  // If this fails the list stays as it was, and the conversation says what is wrong.
  const list = useCallback(() => void roost.sessions({ agentId }).then(({ nodes }) => setSessions(nodes), console.warn), []);
  useEffect(list, [list]);

  function begin() {
    location.hash = randomKey();
    setMenuOpen(false);
  }

  return (
    <div className="app" data-menu={menuOpen} onKeyDown={({ key }) => key === "Escape" && setMenuOpen(false)}>
      <header>
        <button className="menu" aria-expanded={menuOpen} aria-controls="conversations" onClick={() => setMenuOpen(!menuOpen)}>
          Chats
        </button>
        <h1>{sessions?.find(({ name }) => name === current)?.title ?? "Shop chat"}</h1>
      </header>
      <nav id="conversations" aria-label="Conversations">
        <button onClick={begin}>New chat</button>
        {sessions?.length === 0 && <p className="note">Your conversations will be listed here.</p>}
        {sessions?.map(({ id, name, title }) => (
          <a key={id} href={`#${name}`} aria-current={name === current ? "page" : undefined} onClick={() => setMenuOpen(false)}>
            {title || "Untitled"}
          </a>
        ))}
      </nav>
      <Conversation key={current} session={current} onSent={list} />
    </div>
  );
}

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
