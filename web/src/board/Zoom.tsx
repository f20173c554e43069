import { Hand, Maximize, ZoomIn, ZoomOut } from "lucide";
import { Button } from "../ui/Button.tsx";
import { type Stage, WHOLE, ZOOM_STEP } from "./view.ts";

/** The buttons that move the view. They are always there, so that no other control shifts. */
export function Zoom({ stage: { desk, view, look } }: { stage: Stage }) {
  const { zoom, mostZoom } = view();
  const isWhole = zoom === 1;
  const by = (factor: number) => () => look(view().moved(factor));
  return (
    <div class="group zoom">
      <Button icon={ZoomOut} label="Zoom out" disabled={isWhole} onClick={by(1 / ZOOM_STEP)} />
      <Button icon={ZoomIn} label="Zoom in" disabled={zoom >= mostZoom} onClick={by(ZOOM_STEP)} />
      <Button
        icon={Maximize}
        label="Show the whole board"
        disabled={isWhole}
        onClick={() => look(WHOLE)}
      />
      <Button
        icon={Hand}
        label="Drag to move the board"
        disabled={isWhole && !desk.isGrabbing.value}
        pressed={desk.isGrabbing.value}
        onClick={() => {
          desk.isGrabbing.value = !desk.isGrabbing.value;
        }}
      />
    </div>
  );
}
