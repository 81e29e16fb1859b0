import "./Button.css";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Link } from "react-router";

interface Look {
  variant?: "primary" | "secondary" | "ghost" | "danger";
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
}

const look = ({ variant = "secondary", label }: Look, className = "") => ({
  className: `button ${variant} ${label ? "icon-only" : ""} ${className}`,
  "aria-label": label,
  title: label,
});

/** A busy button keeps the focus, which a disabled one would lose. */
export function Button({
  variant,
  icon: Icon,
  label,
  busy,
  className,
  children,
  onClick,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<"button">) {
  return (
    <button
      type="button"
      {...look({ variant, label }, className)}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function LinkButton({ variant, icon: Icon, label, className, children, ...rest }: Look & ComponentProps<typeof Link>) {
  return (
    <Link {...look({ variant, label }, className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
