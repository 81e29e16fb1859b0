import type { ReactNode } from "react";
import type { ApiConnectionInput } from "~/gql/graphql";
import { Badge } from "~/ui/Badge";
import { serviceLabel } from "./ConnectionDialog";

export function ConnectionCard({
  connection: { name, service, endpoint },
  problem,
  children,
}: {
  connection: ApiConnectionInput;
  problem?: string | null;
  children: ReactNode;
}) {
  return (
    <div className="card stack tight" role="group" aria-label={`Connection ${name}`}>
      <div className="row wrap">
        <div className="agent-connection">
          <div className="row">
            <strong className="truncate">{name}</strong>
            <Badge>{serviceLabel(service)}</Badge>
          </div>
          {endpoint && <p className="muted mono truncate">{endpoint}</p>}
        </div>
        <div className="row">{children}</div>
      </div>
      {problem && (
        <p className="small toned prewrap" data-tone="danger">
          {problem}
        </p>
      )}
    </div>
  );
}
