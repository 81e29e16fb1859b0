import "./toast.css";
import { CircleAlert, CircleCheck, X } from "lucide-react";
import { Store, useStore } from "~/lib/store";
import { Button } from "./Button";

interface Toast {
  id: number;
  text: string;
  tone: "success" | "danger";
}

const toasts = new Store<Toast[]>([]);
let lastId = 0;

const dismiss = (id: number) => toasts.set(toasts.get().filter((toast) => toast.id !== id));

export function toast(text: string, tone: Toast["tone"] = "success"): void {
  const id = ++lastId;
  toasts.set([...toasts.get().slice(-2), { id, text, tone }]);
  setTimeout(() => dismiss(id), tone === "danger" ? 10_000 : 3500);
}

export function Toasts() {
  return (
    <div className="toasts" aria-live="polite">
      {useStore(toasts).map(({ id, text, tone }) => (
        <div key={id} className="row" data-tone={tone}>
          {tone === "danger" ? <CircleAlert className="toned" /> : <CircleCheck className="toned" />}
          <span className="grow">{text}</span>
          <Button variant="ghost" icon={X} label="Dismiss" onClick={() => dismiss(id)} />
        </div>
      ))}
    </div>
  );
}
