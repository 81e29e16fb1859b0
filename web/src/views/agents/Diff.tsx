import { diffLines } from "diff";
import { Notice } from "~/ui/states";

export function Diff({ before, after, compared }: { before: string; after: string; compared: boolean }) {
  const lines = diffLines(before, after).flatMap(({ value, added, removed }) =>
    value
      .replace(/\n$/, "")
      .split("\n")
      .map((text) => ({ text, Tag: added ? "ins" : removed ? "del" : "span" }) as const),
  );
  return (
    <>
      {compared && before === after && <Notice>The two have the same configuration. Their description, type or team may differ.</Notice>}
      <pre className="agent-diff">
        {lines.map(({ text, Tag }, i) => (
          <Tag key={i} style={{ "--indent": `${text.length - text.trimStart().length}ch` } as React.CSSProperties}>
            {text || " "}
          </Tag>
        ))}
      </pre>
    </>
  );
}
