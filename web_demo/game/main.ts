// Joins the game to the page.

import { find, instantiate, setAttribute, setText } from "../page/dom.js";
import { hideError, showError } from "../page/message.js";
import { runFrames } from "../viewer/display.js";
import { Controls } from "./controls.js";
import { Game } from "./game.js";
import { Outdoors } from "./outdoors.js";
import { Panel } from "./panel.js";
import { PLACES, type Place } from "./places.js";

function enter(game: Game, place: Place): void {
  hideError();
  game.enter(place).catch((error) => {
    showError(`Could not enter ${place.partition}`, error, () => enter(game, place));
  });
}

function createControls(canvas: HTMLElement): Controls {
  const controls = new Controls(canvas);
  controls.addStick(find("#stick"));
  controls.addButton(find("#hit"), "gamepad.a");
  controls.addButton(find("#block"), "gamepad.b");
  return controls;
}

/** Returns what keeps the buttons up to date. */
function addSceneButtons(game: Game): () => void {
  const buttons = PLACES.map((place) => {
    const button = find("nav").appendChild(instantiate("#scene"));
    setText(button, place.foe);
    button.addEventListener("click", () => enter(game, place));
    return { place, button };
  });
  return () => {
    for (const { place, button } of buttons) {
      setAttribute(button, "aria-current", place === game.level?.place);
      setAttribute(button, "aria-busy", place === game.destination);
    }
  };
}

/** Returns what sends Hero on, once for each time that he steps into the gate. */
function watchGate(game: Game): () => void {
  let wasAtGate = false;
  return () => {
    const { level } = game;
    if (level?.isHeroAtGate && !wasAtGate) {
      enter(game, PLACES[PLACES.indexOf(level.place) + 1] ?? PLACES[0]);
    }
    wasAtGate = level?.isHeroAtGate ?? false;
  };
}

function start(): void {
  const canvas = find<HTMLCanvasElement>("canvas");
  const outdoors = new Outdoors(canvas);
  const game = new Game(outdoors);
  const controls = createControls(canvas);
  const panel = new Panel();
  const updateButtons = addSceneButtons(game);
  const checkGate = watchGate(game);
  const skeletons = find<HTMLInputElement>("#skeletons");

  find<HTMLDetailsElement>("#panel").open = matchMedia(
    "(width > 900px) and (height > 500px)",
  ).matches;
  // What is clicked gives the keys back, or Space would press it again.
  document.addEventListener("click", ({ detail }) => {
    if (detail > 0) setTimeout(() => (document.activeElement as HTMLElement | null)?.blur());
  });

  enter(game, PLACES[0]);
  runFrames((seconds) => {
    game.showsSkeletons = skeletons.checked;
    game.update(seconds, () => controls.read());
    checkGate();
    if (game.level) outdoors.draw();
    find("#loading").hidden = game.level !== undefined || game.destination === undefined;
    updateButtons();
    panel.update(game, outdoors.uploads);
  });
}

window.addEventListener("error", ({ error, message }) => {
  find("#loading").hidden = true;
  showError("The demo has stopped", error ?? message, () => location.reload());
});
start();
