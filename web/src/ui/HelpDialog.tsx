import { Dialog } from "./Dialog.tsx";

const CONTROLS = {
  "Mouse and touch": [
    ["Click a cell", "Choose it; click again to step through its clues"],
    ["Click or drag", "Draw with the tool, or erase what it drew"],
    ["Right button", "Crosses, while the tool is Wall"],
    ["Tap a wall again", "Turn it into a cross"],
    ["Two fingers, or Ctrl + wheel", "Zoom and pan"],
  ],
  Keyboard: [
    ["Arrows", "Move the cursor"],
    ["0 to 4, Space", "Write or erase a clue"],
    ["Shift + arrows", "Draw or erase with the tool"],
    ["W, X, I, O", "Wall, Cross, Inside, Outside"],
    ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
    ["], [, Home", "Zoom in, zoom out, show the whole board"],
  ],
};

export function HelpDialog() {
  return (
    <Dialog title="How it works">
      <p>
        A fence is one closed loop of walls from post to post, which never touches or crosses
        itself. A clue says how many of its cell’s four sides are walls. A cross marks a side that
        you have ruled out.
      </p>
      {Object.entries(CONTROLS).map(([title, controls]) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl class="controls">
            {controls.map(([action, effect]) => (
              <div key={action}>
                <dt>{action}</dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <p class="aside">
        Everything is worked out and saved on this device, and the page works offline.{" "}
        <a href="licenses.md">Licences</a>
      </p>
    </Dialog>
  );
}
