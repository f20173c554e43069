import { X } from "lucide";
import { dismiss, notices } from "../store/notices.ts";
import { Button } from "./Button.tsx";

/** They lie over the page, so they are always in view and move nothing. */
export function Notices() {
  return (
    <aside class="notices" aria-label="Notices" aria-live="assertive">
      {notices.value.map(({ topic, text, detail, isProblem, actions }) => (
        <div key={topic} class={`notice ${isProblem ? "problem" : ""}`}>
          <div class="wide">
            <p>{text}</p>
            {detail && <pre>{detail}</pre>}
          </div>
          {actions?.map(({ label, name = label, run }) => (
            <Button key={label} label={name} onClick={run}>
              {label}
            </Button>
          ))}
          <Button icon={X} label="Dismiss" onClick={() => dismiss(topic)} />
        </div>
      ))}
    </aside>
  );
}
