import { SearchX } from "lucide-react";
import { LinkButton } from "./Button";
import { Page } from "./Page";
import { Empty } from "./states";

export function NotFound({ what, back = "/" }: { what: string; back?: string }) {
  return (
    <Page title="Not found">
      <Empty icon={SearchX} title={`There is no such ${what}`} action={<LinkButton to={back}>Go back</LinkButton>}>
        It may have been deleted, or this key may not reach it.
      </Empty>
    </Page>
  );
}
