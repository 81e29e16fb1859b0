import { Eye, ListChecks, Pencil, Plus, Trash2, Upload } from "lucide-react";
import { useNavigate, useParams } from "react-router";
import { useKey } from "~/api/key";
import { usePagedQuery, useQuery } from "~/api/query";
import { roost } from "~/api/session";
import { graphql } from "~/gql";
import { Allowed } from "~/ui/Allowed";
import { Badge } from "~/ui/Badge";
import { Button } from "~/ui/Button";
import { ConfirmButton } from "~/ui/Confirm";
import { NotFound } from "~/ui/NotFound";
import { Page, Section } from "~/ui/Page";
import { showDialog } from "~/ui/showDialog";
import { Empty, Loaded, LoadedList } from "~/ui/states";
import { Table } from "~/ui/Table";
import { RecentExperiments } from "../experiments/list";
import { RunButton } from "../experiments/RunDialog";
import { CaseDialog } from "./CaseDialog";
import { expectationText, inputText, type Case } from "./form";
import { ImportDialog } from "./ImportDialog";

const DatasetHead = graphql(`
  query DatasetHead($name: ID!) {
    dataset(id: $name) {
      id
      name
      version
    }
  }
`);
const DatasetCases = graphql(`
  query DatasetCases($name: ID!, $after: String, $counted: Boolean! = false) {
    dataset(id: $name) {
      cases(after: $after) {
        nodes {
          ...WholeCase
        }
        totalCount @include(if: $counted)
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);
const DeleteDataset = graphql(`
  mutation DeleteDataset($id: ID!) {
    deleteDataset(id: $id)
  }
`);
const DeleteCase = graphql(`
  mutation DeleteCase($id: ID!) {
    deleteCase(id: $id) {
      id
    }
  }
`);

export function DatasetPage() {
  const { name = "" } = useParams();
  const query = useQuery(DatasetHead, { name });
  const dataset = query.data?.dataset;
  if (dataset === null) return <NotFound what="dataset" back="/datasets" />;
  return (
    <Page
      title={dataset?.name ?? name}
      crumbs={[{ label: "Datasets", to: "/datasets" }]}
      meta={dataset && <Badge>v{dataset.version}</Badge>}
      actions={dataset && <Actions {...dataset} />}
    >
      <Loaded query={query}>
        {() =>
          dataset && (
            <div className="stack loose">
              <RecentExperiments dataset={dataset.name} />
              <Cases dataset={dataset.name} />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function Actions({ id, name }: { id: string; name: string }) {
  const navigate = useNavigate();
  const remove = {
    title: `Delete ${name}?`,
    detail: "It is erased with its cases and its experiments. This cannot be undone.",
    confirm: "Delete",
    action: () => roost().request(DeleteDataset, { id }),
    onDone: () => void navigate("/datasets"),
  };
  return (
    <Allowed to="MANAGE">
      <ConfirmButton icon={Trash2} label="Delete dataset" ask={remove} />
      <Button icon={Upload} onClick={() => showDialog(ImportDialog, { dataset: name })}>
        Import
      </Button>
      <Button icon={Plus} onClick={() => showDialog(CaseDialog, { dataset: name })}>
        New case
      </Button>
      <RunButton dataset={name} />
    </Allowed>
  );
}

function Cases({ dataset }: { dataset: string }) {
  const query = usePagedQuery(DatasetCases, { name: dataset }, (result) => result.dataset?.cases, { counted: ["case"] });
  const empty = (
    <Empty icon={ListChecks} title="No cases yet">
      Write one, import a CSV or JSONL file, or open an execution and choose Add to dataset.
    </Empty>
  );
  return (
    <Section title="Cases">
      <LoadedList query={query} empty={empty}>
        {(rows) => (
          <Table
            label="Cases"
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              { header: "Name", cell: ({ name }) => name },
              { header: "Input", kind: "fill", cell: (one) => <span className="muted">{inputText(one)}</span> },
              { header: "Expects", optional: true, cell: (one) => <span className="muted">{expectationText(one)}</span> },
              { header: "Source", optional: true, cell: ({ fromExecution }) => <Badge>{fromExecution ? "Execution" : "Written"}</Badge> },
              { header: "Actions", kind: "actions", cell: (one) => <CaseActions dataset={dataset} stored={one} /> },
            ]}
          />
        )}
      </LoadedList>
    </Section>
  );
}

function CaseActions({ dataset, stored }: { dataset: string; stored: Case }) {
  const mayEdit = useKey().may("MANAGE");
  const remove = {
    title: "Delete this case?",
    detail: `${stored.name} is erased, with its trials in all experiments.`,
    confirm: "Delete",
    action: () => roost().request(DeleteCase, { id: stored.id }),
  };
  return (
    <div className="row">
      <Button
        variant="ghost"
        icon={mayEdit ? Pencil : Eye}
        label={`${mayEdit ? "Edit" : "View"} ${stored.name}`}
        onClick={() => showDialog(CaseDialog, { dataset, stored })}
      />
      {mayEdit && <ConfirmButton variant="ghost" icon={Trash2} label={`Delete ${stored.name}`} ask={remove} />}
    </div>
  );
}
