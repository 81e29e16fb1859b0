import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "~/ui/Button";
import { Empty } from "~/ui/states";

interface State {
  error: Error | null;
  place: string;
}

/** Keeps a view that throws from taking the navigation with it. Going to another place clears the error. */
export class Boundary extends Component<{ place: string; children: ReactNode }, State> {
  state: State = { error: null, place: this.props.place };

  static getDerivedStateFromError = (error: Error) => ({ error });
  static getDerivedStateFromProps = ({ place }: { place: string }, state: State) => (place === state.place ? null : { error: null, place });

  render() {
    if (!this.state.error) return this.props.children;
    return (
      <Empty icon={CircleAlert} title="This view could not be shown" action={<Button onClick={() => location.reload()}>Reload</Button>}>
        If the server has been upgraded or was out of reach, reloading will fix it. ({this.state.error.message})
      </Empty>
    );
  }
}
