import { ArrowUp, CircleStop } from "lucide-react";
import { useRef, useState } from "react";
import { useAction } from "~/api/mutation";
import { Button } from "~/ui/Button";
import { ErrorNotice } from "~/ui/states";

interface Props {
  agent: string;
  send: (text: string) => Promise<unknown>;
  /** Given while there is something to stop. */
  onStop?: () => void;
}

/** On a touch screen, focus brings up a keyboard, whose Enter has no Shift to go with it. */
const hasKeyboard = matchMedia("(pointer: fine)").matches || !matchMedia("(any-pointer: coarse)").matches;

export function Composer({ agent, send, onStop }: Props) {
  const [text, setText] = useState("");
  const input = useRef<HTMLTextAreaElement>(null);
  const sending = useAction(
    (message: string) =>
      send(message).catch((error: unknown) => {
        setText((typed) => [message, typed].filter(Boolean).join("\n\n"));
        throw error;
      }),
    { inline: true },
  );

  function submit(event: React.SyntheticEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    sending.mutate(text.trim());
    setText("");
  }

  function stop() {
    onStop?.();
    if (hasKeyboard) input.current?.focus();
  }

  return (
    <>
      <ErrorNotice error={sending.error} />
      <form className="chat-composer" onSubmit={submit}>
        <textarea
          ref={input}
          aria-label="Message"
          placeholder={`Message ${agent}`}
          rows={Math.min(text.split("\n").length, 8)}
          autoFocus={hasKeyboard}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => hasKeyboard && event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing && submit(event)}
        />
        {onStop && (
          <Button icon={CircleStop} onClick={stop}>
            Stop
          </Button>
        )}
        <Button type="submit" variant="primary" icon={ArrowUp} label="Send" disabled={!text.trim()} />
      </form>
    </>
  );
}
