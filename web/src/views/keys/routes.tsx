import { Route, Routes } from "react-router";
import { NotFound } from "~/ui/NotFound";
import { AuditPage } from "./AuditPage";
import { KeysPage } from "./KeysPage";

export default function KeysRoutes() {
  return (
    <Routes>
      <Route index element={<KeysPage />} />
      <Route path="audit" element={<AuditPage />} />
      <Route path="*" element={<NotFound what="page" back="/keys" />} />
    </Routes>
  );
}
