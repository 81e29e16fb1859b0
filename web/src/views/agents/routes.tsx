import "./agents.css";
import { Route, Routes, useParams } from "react-router";
import { AgentList } from "./AgentList";
import { AgentPage } from "./AgentPage";
import { SharedConnections } from "./connections/Connections";
import { NewAgent } from "./editor/pages";

// No agent's name starts with a tilde.
export default function AgentsRoutes() {
  return (
    <Routes>
      <Route index element={<AgentList />} />
      <Route path="~new" element={<NewAgent />} />
      <Route path="~connections" element={<SharedConnections />} />
      <Route path=":name/*" element={<NamedAgent />} />
    </Routes>
  );
}

function NamedAgent() {
  const { name = "" } = useParams();
  return <AgentPage key={name} id={name} />;
}
