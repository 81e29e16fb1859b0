import { Navigate, Route, Routes } from "react-router";
import { session } from "~/api/session";
import { useStore } from "~/lib/store";
import { NotFound } from "~/ui/NotFound";
import { Toasts } from "~/ui/toast";
import { InboxProvider } from "~/views/inbox/pending";
import { areas } from "./areas";
import { Shell } from "./Shell";
import { SignIn } from "./SignIn";

export function App() {
  const { key, refused } = useStore(session);
  if (!key) return <SignIn refused={refused} />;
  return (
    <InboxProvider key={key}>
      <Shell>
        <Routes>
          <Route index element={<Navigate to="/agents" replace />} />
          {areas.map(({ path, Routes }) => (
            <Route key={path} path={`${path}/*`} element={<Routes />} />
          ))}
          <Route path="*" element={<NotFound what="page" />} />
        </Routes>
      </Shell>
      <Toasts />
    </InboxProvider>
  );
}
