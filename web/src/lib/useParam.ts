import { useNavigate, useSearchParams } from "react-router";

/** State that is kept in the address's query. The fallback is left out of it, and so is `rival` once this is set. */
export function useParam(name: string, fallback = "", rival?: string): [string, (value: string) => void] {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  function set(value: string) {
    // From the address bar, which unlike `params` has the changes made since the last render.
    const next = new URLSearchParams(location.search);
    if (rival) next.delete(rival);
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    void navigate({ pathname: location.pathname, search: next.toString() }, { replace: true });
  }
  return [params.get(name) ?? fallback, set];
}

/** A parameter of the address that is one of a few choices. */
export function useChoice<Value extends string>(name: string, options: Record<Value, string>, fallback: NoInfer<Value>) {
  const [given, onValue] = useParam(name, fallback);
  return { options, onValue, value: Object.hasOwn(options, given) ? (given as Value) : fallback };
}
