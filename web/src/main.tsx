import { render } from "preact";
import { keepShelf } from "./saves/database.ts";
import { followAddress } from "./store/address.ts";
import { desks } from "./store/desk.ts";
import { restoreTheme } from "./store/theme.ts";
import { acceptTransfers } from "./store/transfers.ts";
import { App } from "./ui/App.tsx";
import { showDialog } from "./ui/Dialog.tsx";

restoreTheme();
await keepShelf();
for (const desk of Object.values(desks)) desk.resume();
followAddress();
acceptTransfers(showDialog);
render(<App />, document.body);

// Browsers allow this over HTTPS and on localhost. Elsewhere the page works, but only online.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  navigator.serviceWorker.register("./offline.js").catch(console.warn);
}
