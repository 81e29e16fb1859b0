import "./Page.css";
import { Fragment, useEffect, type ReactNode } from "react";
import { Link, NavLink } from "react-router";

interface PageProps {
  title: string;
  /** The pages above this one. */
  crumbs?: { label: string; to: string }[];
  /** Beside the title, such as a status. */
  meta?: ReactNode;
  actions?: ReactNode;
  /** Below the title: `Tabs`. */
  tabs?: ReactNode;
  /** The content takes all the room, with no padding, and does its own scrolling. */
  fill?: boolean;
  children: ReactNode;
}

export function Page({ title, crumbs = [], meta, actions, tabs, fill, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · Roost`;
  }, [title]);
  return (
    <div className="page">
      <header className="page-header">
        <div className="page-heading">
          <div className="row page-title">
            {crumbs.map(({ label, to }) => (
              <Fragment key={to}>
                <Link to={to} className="page-crumb">
                  {label}
                </Link>
                <span className="muted" aria-hidden>
                  /
                </span>
              </Fragment>
            ))}
            <h1 className="truncate">{title}</h1>
            {meta}
          </div>
          {actions && <div className="row wrap">{actions}</div>}
        </div>
        {tabs}
      </header>
      <div className={fill ? "page-fill" : "page-body"}>{children}</div>
    </div>
  );
}

/** Each tab is an address. */
export function Tabs({ tabs }: { tabs: { label: ReactNode; to: string }[] }) {
  return (
    <nav className="tabs" aria-label="Sections">
      {tabs.map(({ label, to }) => (
        <NavLink key={to} to={to} end>
          {label}
        </NavLink>
      ))}
    </nav>
  );
}

export function Section({ title, hint, actions, children }: { title: string; hint?: ReactNode; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="stack">
      <div className="row">
        <div className="grow">
          <h2>{title}</h2>
          {hint && <p className="muted">{hint}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** A row of filters above a list. */
export function Toolbar({ children }: { children: ReactNode }) {
  return <div className="toolbar row wrap">{children}</div>;
}
