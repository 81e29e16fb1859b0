import type { ComponentProps } from "react";
import { useSearchParams } from "react-router";
import type { ScoreFilter, ScoreSource } from "~/gql/graphql";
import { parseNumber } from "~/lib/useFields";
import { useParam } from "~/lib/useParam";
import { Checkbox, Field, Select } from "~/ui/Field";
import { SearchInput } from "~/ui/filters";
import { ModelList } from "~/ui/ModelList";
import { sourceNames } from "./Scores";

const sources = Object.keys(sourceNames) as ScoreSource[];

/** The filters that are folded away, as the address has them. */
export function useMoreFilters() {
  const [params] = useSearchParams();
  const text = (name: string) => params.get(name) || null;
  const number = (name: string) => parseNumber(params.get(name) ?? "");
  const time = (name: string) => new Date(params.get(name) ?? "").toJSON() as string | null;
  const score = {
    name: text("score"),
    source: sources.find((source) => source === text("source")),
    min: number("minScore"),
    max: number("maxScore"),
  };
  return {
    version: number("version"),
    modelId: text("model"),
    score: countSet(score) > 0 ? score : null,
    minCostUsd: number("minCost"),
    maxCostUsd: number("maxCost"),
    since: time("since"),
    until: time("until"),
    replays: text("replays") === "true" || undefined,
  };
}

export const countSet = (filter: object) => Object.values(filter).filter((value) => value != null).length;

const thumbsFilters: Record<string, ScoreFilter> = { down: { name: "thumbs", max: 0 }, up: { name: "thumbs", min: 1 } };

/** The commonest filter by score. A list takes one such filter, so this takes the place of the folded ones. */
export function useThumbsFilter() {
  const [chosen, choose] = useParam("thumbs");
  const score = Object.hasOwn(thumbsFilters, chosen) ? thumbsFilters[chosen] : undefined;
  const select = (
    <Select aria-label="Rating" value={chosen} onValue={choose}>
      <option value="">Any rating</option>
      <option value="down">Thumbs down</option>
      <option value="up">Thumbs up</option>
    </Select>
  );
  return { score, select };
}

export function MoreFilters({ agent, byThumbs }: { agent: string; byThumbs: boolean }) {
  const [source, setSource] = useParam("source");
  const [replays, setReplays] = useParam("replays", "false");
  const score = { type: "number", min: 0, max: 1, step: 0.1, disabled: byThumbs };
  const cost = { type: "number", min: 0, step: "any" };
  return (
    <div className="card stack" role="group" aria-label="More filters">
      <div className="columns paired">
        <Filter name="version" label="Version" type="number" min={1} />
        <Filter name="model" label="Model" list="filter-models" />
        <Filter name="minCost" label="Cost from, in USD" {...cost} />
        <Filter name="maxCost" label="Cost up to, in USD" {...cost} />
        <Filter name="since" label="Started from" type="datetime-local" />
        <Filter name="until" label="Started before" type="datetime-local" />
        <Filter name="score" label="Score named" disabled={byThumbs} />
        <Field label="Scored by">
          <Select value={source} onValue={setSource} disabled={byThumbs}>
            <option value="">Anyone</option>
            {sources.map((one) => (
              <option key={one} value={one}>
                {sourceNames[one]}
              </option>
            ))}
          </Select>
        </Field>
        <Filter name="minScore" label="Score from" {...score} />
        <Filter name="maxScore" label="Score up to" {...score} />
      </div>
      <ModelList id="filter-models" agentId={agent || undefined} />
      <Checkbox
        label="Replays, trials and judgments, in place of real executions"
        checked={replays === "true"}
        onValue={(on) => setReplays(String(on))}
      />
    </div>
  );
}

function Filter({ name, label, ...input }: { name: string } & Omit<ComponentProps<typeof SearchInput>, "value" | "onValue">) {
  const [value, onValue] = useParam(name);
  return (
    <Field label={label}>
      <SearchInput label={label} placeholder="Any" value={value} onValue={onValue} {...input} />
    </Field>
  );
}
