import { Route, Routes } from "react-router";
import { NotFound } from "~/ui/NotFound";
import { WorkflowPage } from "./WorkflowPage";
import { WorkflowsPage } from "./WorkflowsPage";

export default function WorkflowsRoutes() {
  return (
    <Routes>
      <Route index element={<WorkflowsPage />} />
      <Route path=":name" element={<WorkflowPage />} />
      <Route path="*" element={<NotFound what="page" back="/workflows" />} />
    </Routes>
  );
}
