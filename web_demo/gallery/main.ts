// Shows the index, or the page that the address names.

import { find, setText } from "../game/dom.js";
import { addressOf, createIndex, createMenu, ORDERED } from "./index.js";
import { showError } from "./message.js";
import type { Listing } from "./page.js";
import { linkToSource } from "./source.js";

const reload = () => location.reload();

function showIndex(): void {
  linkToSource(find("#assets"), "examples/gallery/project/sinew.json");
  find("#index").append(...createIndex());
  find("#index").hidden = false;
}

function showNavigation(listing: Listing): void {
  const neighbour = (by: number) =>
    ORDERED.at((ORDERED.indexOf(listing) + by) % ORDERED.length) ?? listing;
  find<HTMLAnchorElement>("#previous").href = addressOf(neighbour(-1));
  find<HTMLAnchorElement>("#next").href = addressOf(neighbour(1));
  const menu = find<HTMLSelectElement>("nav select");
  menu.append(...createMenu(listing));
  menu.addEventListener("change", () => {
    location.assign(menu.value);
    menu.value = addressOf(listing); // As Back should find it.
  });
  find("nav").hidden = false;
}

async function showPage(listing: Listing): Promise<void> {
  document.title = `Sinew: ${listing.title}`;
  setText(find("#title"), listing.title);
  setText(find("#text"), listing.text);
  linkToSource(find("#source"), listing.source);
  showNavigation(listing);
  find("#page").hidden = false;
  try {
    const [shell, { start }] = await Promise.all([import("./shell.js"), listing.load()]);
    await shell.run(listing, start);
  } catch (error) {
    showError(`Could not open ${listing.title}`, error, reload);
  }
}

window.addEventListener("error", ({ error, message }) =>
  showError("This page has stopped", error ?? message, reload),
);
window.addEventListener("unhandledrejection", ({ reason }) =>
  showError("Something went wrong", reason, reload),
);

const id = new URLSearchParams(location.search).get("page");
const listing = ORDERED.find((page) => page.id === id);
if (listing) await showPage(listing);
else showIndex();
if (id && !listing) showError("There is no such page", `The gallery has no page '${id}'.`);
document.body.ariaBusy = "false";
