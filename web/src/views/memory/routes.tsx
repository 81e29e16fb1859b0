import { Page } from "~/ui/Page";
import { Empty } from "~/ui/states";

export default function MemoryRoutes() {
  return (
    <Page title="Memory">
      <Empty title="Not in the console yet">The playground reaches all of the API.</Empty>
    </Page>
  );
}
