import { parseJson, stringifyJson } from "@roost-server/client";
import { useChat, type UseChat } from "@roost-server/client/react";
import { useCallback, useMemo, useState } from "react";
import { Composer, PickFiles } from "./composer";
import { agentId, roost, save } from "./roost";
import { Actions, TurnView, type Attempt } from "./turn";

const suggestions = ["Where is order ORD-10442?", "Please refund order ORD-10443"];

export function Conversation({ session }: { session: string }) {
  const chat = useChat(roost, { agentId, session, inlineImages: false });
  const { turns, older, loading, reconnecting, error, deleted, send, edit, regenerate, select, fork, rate } = chat;
  const [problem, setProblem] = useState("");
  const busy = turns.some(({ done }) => !done);

  const attempt = useCallback<Attempt>((action) => {
    setProblem("");
    action.catch(({ message }: Error) => setProblem(message));
  }, []);
  const actions = useMemo(() => ({ busy, attempt, edit, regenerate, select, fork, rate }), [busy, attempt, edit, regenerate, select, fork, rate]);

  return (
    <main>
      <Toolbar chat={chat} attempt={attempt} />
      <div className="scroll">
        <div className="turns" role="log" aria-label="Messages" aria-busy={loading || turns.some(({ status }) => status === "RUNNING")}>
          {older && <button className="older" onClick={() => attempt(chat.loadOlder())}>Show earlier messages</button>}
          <Actions value={actions}>{turns.map((turn) => <TurnView key={turn.key} turn={turn} />)}</Actions>
          {!loading && !error && turns.length === 0 && (
            <div className="welcome">
              <h2>{deleted ? "This chat was deleted" : "How can we help?"}</h2>
              {suggestions.map((text) => <button key={text} onClick={() => attempt(send(text))}>{text}</button>)}
            </div>
          )}
        </div>
      </div>
      <footer>
        {reconnecting && <p className="note" role="status">Reconnecting…</p>}
        {error && <p className="problem" role="alert">{error.message} <button onClick={chat.refresh}>Try again</button></p>}
        {problem && <p className="problem" role="alert">{problem}</p>}
        <Composer chat={chat} busy={busy} attempt={attempt} />
      </footer>
    </main>
  );
}

function Toolbar({ chat, attempt }: { chat: UseChat; attempt: Attempt }) {
  const { session } = chat;

  async function rename() {
    const title = prompt("What is this chat called?", session?.title);
    if (title) await chat.rename(title);
  }

  const download = async () => save("chat.json", new Blob([stringifyJson(await chat.exportMessages(), 2)]));
  const restore = async ([file]: File[]) => file && chat.importMessages(parseJson(await file.text()));

  return (
    <div className="toolbar small">
      {!session && !chat.loading && <PickFiles label="Import" onFiles={(files) => attempt(restore(files))} />}
      {session && (
        <>
          <button onClick={() => attempt(rename())}>Rename</button>
          <button onClick={() => attempt(download())}>Export</button>
          <button onClick={() => confirm("Delete this chat for good?") && attempt(chat.remove())}>Delete</button>
        </>
      )}
    </div>
  );
}
