import { TriangleAlert } from "lucide-react";
import type { Vector3 } from "sinew";
import { nameOf } from "../store/paths.js";
import type { FiredEvent, States } from "./cast.js";

const MOST_EVENTS = 6;

/** With no sign on a zero. */
export function fixed(value: number, digits = 2): string {
  return (Number(value.toFixed(digits)) || 0).toFixed(digits);
}

export function formatVector(vector: Vector3): string {
  return vector.map((each) => fixed(each)).join("  ");
}

/** Marks a picture that is of an earlier, sound version. */
export function Outdated({ cause }: { cause: string }) {
  return (
    <p className="outdated" role="status" aria-label="Out of date">
      <TriangleAlert />
      <span>
        <b>Showing the last version that worked.</b> {cause}
      </span>
    </p>
  );
}

export function EventList({ events }: { events: readonly FiredEvent[] }) {
  const first = Math.max(0, events.length - MOST_EVENTS);
  return (
    <ol className="fired" aria-label="Fired events">
      {events.slice(first).map(({ time, text }, index) => (
        <li key={`${time} ${index}`}>{text}</li>
      ))}
    </ol>
  );
}

export function StateList({ states }: { states: States }) {
  return Object.entries(states).map(([machine, { name }]) => (
    <p key={machine} className="row live-state">
      <span className="faint clipped">{nameOf(machine)} is in</span>
      <output aria-label={`State of ${machine}`} aria-live="off">
        {name}
      </output>
    </p>
  ));
}

export function Position({ position }: { position: Vector3 }) {
  return (
    <p className="position faint">
      Root at{" "}
      <output aria-label="Root position" aria-live="off">
        {formatVector(position)}
      </output>{" "}
      m
    </p>
  );
}
