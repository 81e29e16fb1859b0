import { Route, Routes } from "react-router";
import { NotFound } from "~/ui/NotFound";
import { ExecutionPage } from "./ExecutionPage";
import { ExecutionsPage } from "./ExecutionsPage";

export default function ExecutionsRoutes() {
  return (
    <Routes>
      <Route index element={<ExecutionsPage />} />
      <Route path=":id" element={<ExecutionPage />} />
      <Route path="*" element={<NotFound what="page" back="/executions" />} />
    </Routes>
  );
}
