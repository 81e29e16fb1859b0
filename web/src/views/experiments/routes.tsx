import { FlaskConical } from "lucide-react";
import { Route, Routes } from "react-router";
import { useAgentFilter } from "~/ui/AgentSelect";
import { NotFound } from "~/ui/NotFound";
import { Page, Toolbar } from "~/ui/Page";
import { Empty, LoadedList } from "~/ui/states";
import { ExperimentPage } from "./ExperimentPage";
import { ExperimentTable, useExperiments } from "./list";
import { RunButton } from "./RunDialog";

export default function ExperimentsRoutes() {
  return (
    <Routes>
      <Route index element={<ExperimentsPage />} />
      <Route path=":id" element={<ExperimentPage />} />
      <Route path="*" element={<NotFound what="page" back="/experiments" />} />
    </Routes>
  );
}

function ExperimentsPage() {
  const { agent, select } = useAgentFilter();
  const query = useExperiments({ agentId: agent || null });
  const run = <RunButton agent={agent} />;
  const empty = (
    <Empty icon={FlaskConical} title="No experiments yet" action={run}>
      An experiment runs a dataset's cases on two versions or models, with recorded tools, and says which is better.
    </Empty>
  );
  return (
    <Page title="Experiments" actions={run}>
      <Toolbar>{select}</Toolbar>
      <LoadedList query={query} empty={empty}>
        {(rows) => <ExperimentTable rows={rows} />}
      </LoadedList>
    </Page>
  );
}
