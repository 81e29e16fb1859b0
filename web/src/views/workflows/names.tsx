import { Link } from "react-router";
import { useAgentNames } from "~/api/agents";
import { useAllPages, usePagedQuery } from "~/api/query";
import { graphql } from "~/gql";
import { shortId } from "~/lib/format";
import { Select } from "~/ui/Field";

const WorkflowNames = graphql(`
  query WorkflowNames($after: String) {
    workflows(first: 200, after: $after) {
      nodes {
        id
        name
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const useWorkflowNames = () => useAllPages(usePagedQuery(WorkflowNames, {}, (result) => result.workflows)).data ?? [];

/** Picks a workflow by name. `any` labels the empty choice. */
export function WorkflowSelect({ value, onValue, any }: { value: string; onValue: (name: string) => void; any: string }) {
  const names = new Set([...useWorkflowNames().map(({ name }) => name), ...(value ? [value] : [])]);
  return (
    <Select aria-label="Workflow" value={value} onValue={onValue}>
      <option value="">{any}</option>
      {[...names].map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}

/** What can be run, since the API often gives only its id. */
export function useTargets() {
  const agents = (useAgentNames().data ?? []).map((agent) => ({ ...agent, area: "agents" }));
  return [...agents, ...useWorkflowNames().map((workflow) => ({ ...workflow, area: "workflows" }))];
}

export function TargetLink({ id }: { id: string }) {
  const target = useTargets().find((one) => one.id === id);
  return target ? <Link to={`/${target.area}/${target.name}`}>{target.name}</Link> : <span className="muted">{shortId(id)}</span>;
}

export function TargetLinks({ ids }: { ids: string[] }) {
  return ids.map((id, i) => (
    <span key={id}>
      {i > 0 && ", "}
      <TargetLink id={id} />
    </span>
  ));
}

/** Picks an agent or a workflow, by id. */
export function TargetSelect({ value, onValue, any }: { value: string; onValue: (id: string) => void; any?: string }) {
  const targets = useTargets();
  return (
    <Select required={!any} value={value} onValue={onValue}>
      <option value="">{any ?? "Choose one"}</option>
      {Object.entries({ agents: "Agents", workflows: "Workflows" }).map(([area, label]) => (
        <optgroup key={area} label={label}>
          {targets
            .filter((one) => one.area === area)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </Select>
  );
}

/** Returns a function that gives an id as `[agent, workflow]`, for the inputs that have a field for each. */
export function useTargetIds() {
  const workflows = useWorkflowNames();
  return (id: string) => (workflows.some((one) => one.id === id) ? [null, id] : [id || null, null]);
}
