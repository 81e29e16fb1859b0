import { ListChecks, Plus } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useMutation } from "~/api/mutation";
import { usePagedQuery } from "~/api/query";
import { graphql } from "~/gql";
import { formatCount } from "~/lib/format";
import { Allowed } from "~/ui/Allowed";
import { Button } from "~/ui/Button";
import { FormDialog } from "~/ui/Dialog";
import { Field, Input } from "~/ui/Field";
import { Page } from "~/ui/Page";
import { showDialog } from "~/ui/showDialog";
import { Empty, LoadedList } from "~/ui/states";
import { Table } from "~/ui/Table";
import { Time } from "~/ui/Time";
import { AddCases, nameHint } from "./api";

const DatasetList = graphql(`
  query DatasetList($after: String, $counted: Boolean! = false) {
    datasets(after: $after) {
      nodes {
        name
        version
        updatedAt
        cases(first: 1) {
          totalCount
        }
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export function DatasetsPage() {
  const query = usePagedQuery(DatasetList, {}, (result) => result.datasets, { counted: ["dataset"] });
  const create = (
    <Allowed to="MANAGE">
      <Button variant="primary" icon={Plus} onClick={() => showDialog(NewDataset, {})}>
        New dataset
      </Button>
    </Allowed>
  );
  const empty = (
    <Empty icon={ListChecks} title="No datasets yet" action={create}>
      A dataset holds the cases that an agent must get right. Add one from an execution's page, write one, or import a file.
    </Empty>
  );
  return (
    <Page title="Datasets" actions={create}>
      <LoadedList query={query} empty={empty}>
        {(rows) => (
          <Table
            label="Datasets"
            rows={rows}
            rowKey={({ name }) => name}
            to={({ name }) => `/datasets/${name}`}
            columns={[
              { header: "Name", kind: "fill", cell: ({ name }) => name },
              { header: "Cases", kind: "numeric", cell: ({ cases }) => formatCount(cases.totalCount) },
              { header: "Version", kind: "numeric", optional: true, cell: ({ version }) => version },
              { header: "Changed", kind: "numeric", cell: ({ updatedAt }) => <Time value={updatedAt} /> },
            ]}
          />
        )}
      </LoadedList>
    </Page>
  );
}

/** It adds no cases, where applying none would empty a dataset that has this name already. */
function NewDataset({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const [name, setName] = useState("");
  const create = useMutation(AddCases, {
    inline: true,
    onSuccess({ addCases }) {
      onClose();
      void navigate(`/datasets/${addCases.name}`);
    },
  });
  return (
    <FormDialog
      title="New dataset"
      submit="Create"
      mutation={create}
      onSubmit={() => create.mutate({ input: { name: name.trim(), cases: [] } })}
      onClose={onClose}
    >
      <Field label="Name" hint={nameHint}>
        <Input required placeholder="refunds" value={name} onValue={setName} />
      </Field>
    </FormDialog>
  );
}
