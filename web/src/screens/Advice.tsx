// The coach's advice: its buttons, its words, and its layers of the board.

import { ChevronLeft, ChevronRight, Lightbulb } from "lucide";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Steps } from "../board/discs.tsx";
import { Highlight, Layer, MarkLayers } from "../board/layers.tsx";
import type { Link, Step } from "../engine/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { Tick } from "../ui/Field.tsx";
import { counted, unbroken } from "../ui/words.ts";
import { type Advice, type Coach, findMistake, hint, type Idea, isUntilWall } from "./coach.ts";

export function CoachButtons({ coach: { advice, consult } }: { coach: Coach }) {
  return (
    <>
      <Button
        look="primary"
        icon={advice?.next ? undefined : Lightbulb}
        onClick={advice?.next?.run ?? (() => consult(hint))}
      >
        {advice?.next?.label ?? "Hint"}
      </Button>
      <Button onClick={() => consult(findMistake)}>Find my mistake</Button>
    </>
  );
}

export function AdviceBox({ advice }: { advice: Advice | undefined }) {
  const { heading, text, list, idea, choices, isFault } = advice ?? {};
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const link = words.current?.querySelector<HTMLElement>("[aria-current=step]");
    words.current?.scrollTo({ top: link?.offsetTop ?? 0 });
  }, [advice]);
  return (
    <section
      class={`advice ${advice ? (isFault ? "problem" : "given") : ""}`}
      aria-label="Help with this puzzle"
      aria-live="polite"
    >
      {advice ? (
        <>
          <div class="row listed head">
            <strong class="wide">{heading}</strong>{" "}
            {idea && idea.step.links.length > 0 && <Stepper idea={idea} />}
            {choices?.map(({ label, run }) => (
              <Button key={label} onClick={run}>
                {label}
              </Button>
            ))}
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <div ref={words} class="words" tabIndex={0}>
            {text && <p>{unbroken(text)}</p>}
            {list && <Sentences list={list} />}
            {idea && <Argument idea={idea} />}
          </div>
        </>
      ) : (
        <Idle />
      )}
    </section>
  );
}

function Idle() {
  const set = (isOn: boolean) => {
    isUntilWall.value = isOn;
  };
  return (
    <>
      <p class="aside">Hint shows where to look, then why, and only then the marks.</p>
      <Tick isOn={isUntilWall.value} set={set}>
        A hint goes on to the next wall
      </Tick>
    </>
  );
}

function Stepper({ idea: { step, link, turnTo } }: { idea: Idea }) {
  const count = step.links.length;
  return (
    <div class="pager">
      <span>{link > 0 ? `${link} of ${count}` : counted(count, "link")}</span>
      <Button
        icon={ChevronLeft}
        label="Previous link"
        disabled={link === 0}
        onClick={() => turnTo(link - 1)}
      />
      <Button
        icon={ChevronRight}
        label="Next link"
        onClick={() => turnTo((link + 1) % (count + 1))}
      />
    </div>
  );
}

function Sentences({ list }: { list: string[] }) {
  return (
    <ul>
      {list.map((text) => (
        <li key={text}>{unbroken(text)}</li>
      ))}
    </ul>
  );
}

function Argument({ idea: { step, link } }: { idea: Idea }) {
  const { links, given, shades } = step;
  return (
    <>
      {shades.thisSide.length + shades.thatSide.length > 0 && (
        <p class="aside">Green cells and dotted violet cells lie on opposite sides of the loop.</p>
      )}
      {links.length > 0 && <Links links={links} current={link} />}
      {given.texts.length > 0 && (
        <details>
          <summary>Taken as given: {counted(given.marks.length, "cross", "crosses")}</summary>
          <Sentences list={given.texts} />
        </details>
      )}
    </>
  );
}

function Links({ links, current }: { links: Link[]; current?: number }) {
  return (
    <ol>
      {links.map((link, index) => (
        <li key={link} aria-current={index + 1 === current ? "step" : undefined}>
          {unbroken(link.text)}
          {link.links.length > 0 && <Links links={link.links} />}
        </li>
      ))}
    </ol>
  );
}

export function AdviceLayers({ advice }: { advice: Advice | undefined }) {
  return useMemo(
    () => (
      <>
        {advice?.idea && <Shades shades={advice.idea.step.shades} />}
        <Highlight name={advice?.isFault ? "fault" : "cause"} spots={advice?.spots} />
        {advice?.idea && <IdeaMarks idea={advice.idea} />}
      </>
    ),
    [advice],
  );
}

function Shades({ shades }: Pick<Step, "shades">) {
  return (
    <g class="argued">
      <Layer name="inside" shape="tile" spots={shades.inside} />
      <Layer name="outside" shape="hatch" spots={shades.outside} />
      <Layer name="this-side" shape="tile" spots={shades.thisSide} />
      <Layer name="that-side" shape="tile" spots={shades.thatSide} />
      <Layer name="that-side" shape="dots" spots={shades.thatSide} />
    </g>
  );
}

/** While a what-if is followed, its marks so far stand in for the conclusion, which denies them. */
function IdeaMarks({ idea: { step, earlier, link } }: { idea: Idea }) {
  const supposed = step.links.slice(0, link).flatMap(({ marks }) => marks);
  const isConcluded = link === 0 || (link === step.links.length && supposed.length === 0);
  return (
    <>
      <MarkLayers name="taken" marks={new Map([...earlier, ...step.given.marks])} />
      <MarkLayers name="supposed" marks={new Map(supposed)} />
      {isConcluded && <MarkLayers name="foreseen" marks={new Map(step.marks)} />}
    </>
  );
}

/** The links so far, which are numbered on the board. */
export function stepsOf(idea: Idea | undefined): Steps {
  const places = idea?.step.links.map(({ at }) => at) ?? [];
  return { places, count: idea?.link || places.length };
}
