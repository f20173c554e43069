// The frame round the screens: their tabs, the commands that they share, and the notices.

import { CircleHelp, Contrast, FolderOpen, LibraryBig, Share2 } from "lucide";
import { useEffect } from "preact/hooks";
import { SCREEN_TITLES, SCREENS } from "../model/item.ts";
import { Compose } from "../screens/Compose.tsx";
import { Longest } from "../screens/Longest.tsx";
import { Play } from "../screens/Play.tsx";
import { ShelfDialog } from "../shelf/ShelfDialog.tsx";
import { isOpening } from "../store/address.ts";
import { desks, screen } from "../store/desk.ts";
import { switchTheme } from "../store/theme.ts";
import { Button } from "./Button.tsx";
import { dialog, showDialog } from "./Dialog.tsx";
import { HelpDialog } from "./HelpDialog.tsx";
import logo from "./logo.svg";
import { Notices } from "./Notices.tsx";
import { OpenDialog } from "./OpenDialog.tsx";
import { Working } from "./Verdict.tsx";

const VIEWS = { longest: Longest, play: Play, compose: Compose };

const COMMANDS = [
  ["shelf", "Shelf", LibraryBig],
  ["open", "Open", FolderOpen],
  ["share", "Share", Share2],
] as const;

export function App() {
  const name = screen.value;
  const [View, desk] = [VIEWS[name], desks[name]];
  useEffect(() => {
    document.title = `${SCREEN_TITLES[name]} · Zombie Fences · Slitherlink`;
  }, [name]);
  return (
    <>
      <Masthead />
      {isOpening.value ? (
        <main class="opening">
          <div class="verdict" role="status">
            <Working />
          </div>
        </main>
      ) : (
        <View desk={desk} />
      )}
      <Notices />
      {dialog.value === "shelf" && <ShelfDialog />}
      {dialog.value === "open" && <OpenDialog />}
      {dialog.value === "help" && <HelpDialog desk={desk} />}
    </>
  );
}

function Masthead() {
  return (
    <header class="masthead">
      <p class="brand">
        <img src={logo} alt="" width={30} height={30} />
        Zombie Fences
      </p>
      <nav class="segments" aria-label="Screens">
        {SCREENS.map((tab) => {
          const [first, second] = SCREEN_TITLES[tab].split(" ");
          return (
            <a
              key={tab}
              class="button tab"
              href={`#${tab}`}
              aria-label={SCREEN_TITLES[tab]}
              aria-current={tab === screen.value ? "page" : undefined}
            >
              {first}
              {second && <span class="spare">{second}</span>}
            </a>
          );
        })}
      </nav>
      <div class="commands">
        {COMMANDS.map(([name, label, icon]) => (
          <Button
            key={name}
            look="quiet"
            icon={icon}
            label={label}
            onClick={() => showDialog(name)}
          >
            <span class="spare">{label}</span>
          </Button>
        ))}
        <Button icon={Contrast} label="Switch between light and dark" onClick={switchTheme} />
        <Button icon={CircleHelp} label="Help" onClick={() => showDialog("help")} />
      </div>
    </header>
  );
}
