import {
  Activity,
  Bot,
  Brain,
  ChartColumn,
  Inbox,
  KeyRound,
  MessageSquare,
  Server,
  Webhook,
  Workflow,
  Zap,
  type LucideIcon,
} from "lucide-react";
import { lazy, type ComponentType } from "react";

export interface Area {
  /** Its folder in views, and the start of its addresses. web.go lists these too. */
  path: string;
  label: string;
  group: string;
  icon: LucideIcon;
  /** The key that leads here after G. */
  shortcut: string;
  Routes: ComponentType;
}

function area(group: string, label: string, icon: LucideIcon, shortcut: string): Area {
  const path = label.toLowerCase();
  return { path, label, group, icon, shortcut, Routes: lazy(() => import(`../views/${path}/routes.tsx`)) };
}

export const areas = [
  area("", "Agents", Bot, "a"),
  area("", "Chat", MessageSquare, "c"),
  area("", "Inbox", Inbox, "i"),
  area("", "Executions", Activity, "e"),
  area("", "Memory", Brain, "m"),
  area("Automation", "Workflows", Workflow, "w"),
  area("Automation", "Triggers", Zap, "t"),
  area("Automation", "Webhooks", Webhook, "h"),
  area("Server", "Usage", ChartColumn, "u"),
  area("Server", "Nodes", Server, "n"),
  area("Server", "Keys", KeyRound, "k"),
];
