import { Route, Routes } from "react-router";
import { NotFound } from "~/ui/NotFound";
import { WebhookPage } from "./WebhookPage";
import { WebhooksPage } from "./WebhooksPage";

export default function WebhooksRoutes() {
  return (
    <Routes>
      <Route index element={<WebhooksPage />} />
      <Route path=":id" element={<WebhookPage />} />
      <Route path="*" element={<NotFound what="page" back="/webhooks" />} />
    </Routes>
  );
}
