import { sentence } from "~/api/errors";
import { Table } from "~/ui/Table";

interface Entry {
  name: string;
  skippedOperations: { operationId: string; reason: string }[];
}

/** The operations of OpenAPI documents that could not be made tools. */
export function SkippedOperations({ tools }: { tools: Entry[] }) {
  const rows = tools.flatMap(({ name, skippedOperations }) => skippedOperations.map((op, i) => ({ ...op, name, key: `${name} ${i}` })));
  if (rows.length === 0) return null;
  return (
    <Table
      label="Skipped operations"
      rows={rows}
      rowKey={({ key }) => key}
      columns={[
        { header: "Skipped operation", cell: ({ operationId }) => <code>{operationId}</code> },
        { header: "Tool", optional: true, cell: ({ name }) => name },
        { header: "Why", kind: "fill", cell: ({ reason }) => <span className="muted prewrap">{sentence(reason)}</span> },
      ]}
    />
  );
}
