import { useMemo, useSyncExternalStore } from "react";
import { Chat, type ChatOptions, type ChatState } from "./chat.js";
import type { Roost } from "./client.js";

export type UseChat = ChatState & Pick<Chat, "send" | "stop" | "refresh" | "loadOlder">;

/** A conversation, live. Make the client once, outside the component: a new one starts the conversation's loading again. */
export function useChat(client: Roost, { agentId, session, endUser, pageSize }: ChatOptions): UseChat {
  const chat = useMemo(() => new Chat(client, { agentId, session, endUser, pageSize }), [client, agentId, session, endUser, pageSize]);
  const state = useSyncExternalStore(chat.subscribe, chat.getState, chat.getState);
  return useMemo(() => ({ ...state, send: chat.send, stop: chat.stop, refresh: chat.refresh, loadOlder: chat.loadOlder }), [chat, state]);
}
