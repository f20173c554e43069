// Light or dark: as the system has it, unless the user has chosen the other.

const KEY = "zombie-fences:theme";
const root = document.documentElement;

export function restoreTheme(): void {
  try {
    root.dataset.theme = localStorage.getItem(KEY) ?? "";
  } catch {
    // With no storage there is no choice to restore.
  }
}

export function switchTheme(): void {
  const isSystemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const [usual, other] = isSystemDark ? ["dark", "light"] : ["light", "dark"];
  root.dataset.theme = (root.dataset.theme || usual) === usual ? other : "";
  try {
    localStorage.setItem(KEY, root.dataset.theme ?? "");
  } catch {
    // The choice then lasts for this visit.
  }
}
