/** The address of a conversation. A session's name may hold any character. */
export function chatPath(agent: string, session: string, endUser?: string | null): string {
  return `/chat/${agent}/${encodeURIComponent(session)}${endUser ? `?endUser=${encodeURIComponent(endUser)}` : ""}`;
}
