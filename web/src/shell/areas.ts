import {
  Activity,
  Bot,
  Brain,
  Building2,
  ChartColumn,
  FlaskConical,
  Inbox,
  KeyRound,
  ListChecks,
  MessageSquare,
  Server,
  UserLock,
  Webhook,
  Workflow,
  Zap,
  type LucideIcon,
} from "lucide-react";
import { lazy, type ComponentType } from "react";
import { useKey, type Need } from "~/api/key";

export interface Area {
  /** Its folder in views, and the start of its addresses. web.go lists these too. */
  path: string;
  label: string;
  group: string;
  icon: LucideIcon;
  /** The key that leads here after G. */
  shortcut: string;
  need: Need;
  Routes: ComponentType;
}

function area(group: string, label: string, icon: LucideIcon, shortcut: string, need: Need = "READ"): Area {
  const path = label.toLowerCase();
  return { path, label, group, icon, shortcut, need, Routes: lazy(() => import(`../views/${path}/routes.tsx`)) };
}

export const areas = [
  area("", "Agents", Bot, "a"),
  area("", "Chat", MessageSquare, "c"),
  area("", "Inbox", Inbox, "i"),
  area("", "Executions", Activity, "e"),
  area("", "Memory", Brain, "m"),
  area("Evaluation", "Datasets", ListChecks, "d", "READ_ALL"),
  area("Evaluation", "Experiments", FlaskConical, "x", "READ_ALL"),
  area("Automation", "Workflows", Workflow, "w"),
  area("Automation", "Triggers", Zap, "t", "READ_ALL"),
  area("Automation", "Webhooks", Webhook, "h", "READ_ALL"),
  area("Automation", "Credentials", UserLock, "s"),
  area("Server", "Usage", ChartColumn, "u"),
  area("Server", "Tenants", Building2, "p", "READ_PEOPLE"),
  area("Server", "Nodes", Server, "n", "ADMIN_ALL"),
  area("Server", "Keys", KeyRound, "k", "MANAGE_ALL"),
];

/** Those that the key may open. */
export function useAreas(): Area[] {
  const { may } = useKey();
  return areas.filter(({ need }) => may(need));
}
