// The frame round the screens: their tabs, the commands that they share, and the notices.

import { CircleHelp, Contrast, FolderOpen, Share2, X } from "lucide";
import { useEffect } from "preact/hooks";
import { Compose } from "../screens/Compose.tsx";
import { Longest } from "../screens/Longest.tsx";
import { Play } from "../screens/Play.tsx";
import { screen } from "../store/address.ts";
import { desks, SCREEN_TITLES, SCREENS } from "../store/desk.ts";
import { dismiss, notices } from "../store/notices.ts";
import { switchTheme } from "../store/theme.ts";
import { Button } from "./Button.tsx";
import { showDialog } from "./Dialog.tsx";
import logo from "./logo.svg";

const VIEWS = { longest: Longest, play: Play, compose: Compose };

export function App() {
  const name = screen.value;
  const View = VIEWS[name];
  useEffect(() => {
    document.title = `${SCREEN_TITLES[name]} · Zombie Fences`;
  }, [name]);
  return (
    <>
      <header class="masthead">
        <p class="brand">
          <img src={logo} alt="" width={30} height={30} />
          Zombie Fences
        </p>
        <nav class="segments" aria-label="Screens">
          {SCREENS.map((tab) => (
            <a
              key={tab}
              class="button"
              href={`#${tab}`}
              aria-current={tab === name ? "page" : undefined}
            >
              {SCREEN_TITLES[tab]}
            </a>
          ))}
        </nav>
        <div class="commands">
          <Button look="quiet" icon={FolderOpen} label="Open" onClick={() => showDialog("open")}>
            <span>Open</span>
          </Button>
          <Button look="quiet" icon={Share2} label="Share" onClick={() => showDialog("share")}>
            <span>Share</span>
          </Button>
          <Button icon={Contrast} label="Switch between light and dark" onClick={switchTheme} />
          <Button icon={CircleHelp} label="Help" onClick={() => showDialog("help")} />
        </div>
      </header>
      <Notices />
      <View desk={desks[name]} />
    </>
  );
}

function Notices() {
  return (
    <aside class="notices" aria-label="Notices" aria-live="assertive">
      {notices.value.map(({ topic, text, detail, isProblem, actions }) => (
        <div key={topic} class={`notice ${isProblem ? "problem" : ""}`}>
          <div class="wide">
            <p>{text}</p>
            {detail && <pre>{detail}</pre>}
          </div>
          {actions?.map(({ label, run }) => (
            <Button key={label} onClick={run}>
              {label}
            </Button>
          ))}
          <Button icon={X} label="Dismiss" onClick={() => dismiss(topic)} />
        </div>
      ))}
    </aside>
  );
}
