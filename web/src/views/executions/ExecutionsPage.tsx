import { Activity, ListFilter, SearchX } from "lucide-react";
import { useState } from "react";
import { useParam } from "~/lib/useParam";
import { AgentSelect } from "~/ui/AgentSelect";
import { Button, LinkButton } from "~/ui/Button";
import { Checkbox } from "~/ui/Field";
import { EnumSelect, SearchInput } from "~/ui/filters";
import { Page, Toolbar } from "~/ui/Page";
import { usePersonFilter } from "~/ui/PersonFilter";
import { Empty, LoadedList } from "~/ui/states";
import { Table } from "~/ui/Table";
import { WorkflowSelect } from "../workflows/names";
import { EraseEndUser } from "./EraseEndUser";
import { columns, useExecutions } from "./list";
import { countSet, MoreFilters, useMoreFilters, useThumbsFilter } from "./MoreFilters";

const statuses = ["QUEUED", "RUNNING", "WAITING", "SUCCEEDED", "FAILED", "CANCELLED"] as const;

export function ExecutionsPage() {
  const [search, setSearch] = useParam("q");
  // An execution is an agent's or a workflow's, so choosing one takes the place of the other.
  const [agent, setAgent] = useParam("agent", "", "workflow");
  const [chosenWorkflow, setWorkflow] = useParam("workflow", "", "agent");
  const workflow = agent ? "" : chosenWorkflow;
  const [status, setStatus] = useParam("status");
  const { person, inputs: personInputs } = usePersonFilter();
  // Some agents only ever run as children, so choosing one shows those unless told otherwise. So does a search.
  const [children, setChildren] = useParam("children", String(agent !== "" || search !== ""));
  const more = useMoreFilters();
  const thumbs = useThumbsFilter();
  const [unfolded, setUnfolded] = useState(countSet(more) > 0);
  const filter = {
    ...more,
    score: thumbs.score ?? more.score,
    search: search || null,
    agentId: agent || null,
    workflowId: workflow || null,
    ...person,
    status: statuses.find((one) => one === status),
  };
  const query = useExecutions({ ...filter, topLevel: children !== "true" });

  const empty =
    countSet(filter) > 0 ? (
      <Empty icon={SearchX} title="No execution matches" action={<LinkButton to="/executions">Clear the filters</LinkButton>}>
        A search finds an id, whole or short, or words of the input, the answer or the error.
      </Empty>
    ) : (
      <Empty
        icon={Activity}
        title="Nothing has run yet"
        action={
          <LinkButton variant="primary" to="/chat">
            Chat with an agent
          </LinkButton>
        }
      >
        Each run of an agent or a workflow shows here, with its model calls, tools and cost.
      </Empty>
    );
  return (
    <Page title="Executions" actions={<EraseEndUser person={person} />}>
      <Toolbar>
        <SearchInput label="Search" placeholder="Search by id, text or error" className="grow" value={search} onValue={setSearch} />
        <AgentSelect any="All agents" value={agent} onValue={setAgent} />
        <WorkflowSelect any="All workflows" value={workflow} onValue={setWorkflow} />
        <EnumSelect label="Status" any="Any status" values={statuses} value={status} onValue={setStatus} />
        {thumbs.select}
        {personInputs}
        <Checkbox label="Children" checked={children === "true"} onValue={(on) => setChildren(String(on))} />
        <Button icon={ListFilter} aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          More filters{countSet(more) > 0 && ` (${countSet(more)})`}
        </Button>
      </Toolbar>
      {unfolded && <MoreFilters agent={agent} byThumbs={!!thumbs.score} />}
      <LoadedList query={query} empty={empty}>
        {(rows) => (
          <Table
            label="Executions"
            columns={Object.values(columns).filter((column) => column !== columns.score || rows.some(({ scores }) => scores.length > 0))}
            rows={rows}
            rowKey={({ id }) => id}
            to={({ id }) => `/executions/${id}`}
          />
        )}
      </LoadedList>
    </Page>
  );
}
