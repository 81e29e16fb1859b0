import type { Comparison, Verdict } from "~/gql/graphql";
import { formatCount, plural } from "~/lib/format";
import type { Tone } from "~/ui/Badge";

interface Named {
  version: number;
  modelId?: string | null;
}

export const armName = ({ version, modelId }: Named): string => `Version ${version}${modelId ? ` on ${modelId}` : ""}`;

export const armList = (arms: Named[]): string => arms.map((arm) => armName(arm).replace("Version ", "v")).join(", ");

export const verdictTones: Record<Verdict, Tone> = { BETTER: "success", WORSE: "danger", INCONCLUSIVE: "neutral" };

/** What an arm's comparison with the baseline found, and how sure that is. */
export function explainVerdict(arm: Named, baseline: Named, { verdict, wins, losses, ties, pValue }: Comparison): [string, string] {
  const other = armName(baseline).replace("V", "v");
  const tally = `It did better on ${plural(wins, "case")}, worse on ${formatCount(losses)} and the same on ${formatCount(ties)}.`;
  const p = pValue < 0.001 ? "p < 0.001" : `p = ${Number(pValue.toPrecision(2))}`;
  if (verdict !== "INCONCLUSIVE")
    return [`${armName(arm)} is ${verdict.toLowerCase()} than ${other}.`, `${tally} Chance is unlikely to explain that (${p}).`];
  const headline = `${armName(arm)} cannot be told from ${other}.`;
  if (wins + losses + ties === 0) return [headline, "No case has a result on both."];
  if (wins + losses === 0) return [headline, `They did the same on ${plural(ties, "case")}. Other cases might set them apart.`];
  return [headline, `${tally} That could be chance (${p}), and does not show that they are alike. More cases would tell.`];
}
