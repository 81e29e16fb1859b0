import { Tabs } from "~/ui/Page";

export const tabs = (
  <Tabs
    tabs={[
      { label: "API keys", to: "/keys" },
      { label: "Audit log", to: "/keys/audit" },
    ]}
  />
);
