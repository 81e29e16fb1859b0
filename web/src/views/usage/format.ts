import { formatMoney, formatTokens } from "~/lib/format";
import { measured, type Measure, type Total } from "./series";

/** A sum with some unknown prices in it is only a floor. */
export const formatCost = ({ costUsd, unpricedCalls }: Total) =>
  costUsd === null ? "Unknown" : `${unpricedCalls > 0 ? "≥ " : ""}${formatMoney(costUsd)}`;

export const formatMeasure = (total: Total, measure: Measure) =>
  measure === "cost" ? formatCost(total) : formatTokens(measured(total, measure));

export const formatDay = (day: string) => new Date(day).toLocaleDateString(undefined, { month: "short", day: "numeric", timeZone: "UTC" });
