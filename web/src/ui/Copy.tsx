import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { Button } from "./Button";
import { toast } from "./toast";

export function CopyButton({ text, label = "Copy" }: { text: string; label?: string }) {
  const [copied, setCopied] = useState(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } catch {
      toast("The browser allows no copying here, as on a page without TLS. Select the text instead.", "danger");
    }
  }
  return (
    <Button variant="ghost" className="copy" icon={copied ? Check : Copy} label={copied ? "Copied" : label} onClick={() => void copy()} />
  );
}
