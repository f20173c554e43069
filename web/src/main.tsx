import { render } from "preact";
import { followAddress, screen } from "./store/address.ts";
import { desks } from "./store/desk.ts";
import { acceptTransfers } from "./store/open.ts";
import { restoreTheme } from "./store/theme.ts";
import { App } from "./ui/App.tsx";
import { showDialog } from "./ui/Dialog.tsx";

restoreTheme();
followAddress();
acceptTransfers(() => desks[screen.value], showDialog);
render(<App />, document.body);

// Browsers allow this over HTTPS and on localhost. Elsewhere the page works, but only online.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  navigator.serviceWorker.register("./offline.js").catch(console.warn);
}
