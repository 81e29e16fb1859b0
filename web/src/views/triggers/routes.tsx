import { Route, Routes } from "react-router";
import { NotFound } from "~/ui/NotFound";
import { TriggerPage } from "./TriggerPage";
import { TriggersPage } from "./TriggersPage";

export default function TriggersRoutes() {
  return (
    <Routes>
      <Route index element={<TriggersPage />} />
      <Route path=":name" element={<TriggerPage />} />
      <Route path="*" element={<NotFound what="page" back="/triggers" />} />
    </Routes>
  );
}
