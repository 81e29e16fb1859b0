import { useChat } from "@roost-server/client/react";
import { useEffect, useRef, useState, type KeyboardEvent } from "react";
import { agentId, roost } from "./roost";
import { TurnView } from "./turn";

const suggestions = ["Where is order ORD-10442?", "Please refund order ORD-10443"];

export function Conversation({ session, onSent }: { session: string; onSent: () => void }) {
  const { turns, older, loading, reconnecting, error, send, stop, refresh, loadOlder } = useChat(roost, { agentId, session });
  const [draft, setDraft] = useState("");
  const [problem, setProblem] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const busy = turns.some(({ done }) => !done);
  const report = ({ message }: Error) => setProblem(message);

  // The visitor may have written in another tab.
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [refresh]);

  function say(text: string) {
    if (!text.trim()) return;
    setDraft("");
    setProblem("");
    box.current?.focus();
    send(text.trim()).then(onSent, (refusal: Error) => {
      report(refusal);
      setDraft((since) => [text, since].filter(Boolean).join("\n"));
    });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    say(draft);
  }

  return (
    <main>
      <div className="scroll">
        <div className="turns" role="log" aria-label="Messages" aria-busy={loading || turns.some(({ status }) => status === "RUNNING")}>
          {older && <button className="older" onClick={() => loadOlder().catch(report)}>Show earlier messages</button>}
          {turns.map((turn) => <TurnView key={turn.key} turn={turn} />)}
          {!loading && !error && turns.length === 0 && (
            <div className="welcome">
              <h2>How can we help?</h2>
              {suggestions.map((text) => <button key={text} onClick={() => say(text)}>{text}</button>)}
            </div>
          )}
        </div>
      </div>
      <footer>
        {reconnecting && <p className="note" role="status">Reconnecting…</p>}
        {error && <p className="problem" role="alert">{error.message} <button onClick={refresh}>Try again</button></p>}
        {problem && <p className="problem" role="alert">{problem}</p>}
        <div className="composer">
          <textarea
            ref={box} rows={1} autoFocus aria-label="Message" placeholder="Ask about an order"
            value={draft} onChange={({ target }) => setDraft(target.value)} onKeyDown={onKeyDown}
          />
          {busy && <button onClick={() => stop().catch(report)}>Stop</button>}
          <button className="primary" disabled={!draft.trim()} onClick={() => say(draft)}>Send</button>
        </div>
      </footer>
    </main>
  );
}
