import { Store } from "~/lib/store";

export type Theme = "system" | "light" | "dark";

const storageName = "roost:theme";
const stored = localStorage.getItem(storageName);

export const theme = new Store<Theme>(stored === "light" || stored === "dark" ? stored : "system");

const apply = () => (document.documentElement.dataset.theme = theme.get());

apply();
theme.subscribe(() => localStorage.setItem(storageName, apply()));
