import { Page } from "~/ui/Page";
import { Empty } from "~/ui/states";

export default function KeysRoutes() {
  return (
    <Page title="Keys">
      <Empty title="Not in the console yet">The playground reaches all of the API.</Empty>
    </Page>
  );
}
