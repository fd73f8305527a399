import { element } from "./elements.js";
import type { Listing } from "./page.js";
import { PAGES } from "./pages.js";

const GROUPS: Readonly<Record<Listing["group"], string>> = {
  Playing: "From clips to a pose",
  Correcting: "Fitting the pose to the world",
  Bodies: "What a pose can move",
  Proof: "Speed and sameness, measured in this browser",
  "Your own": "The same packer and runtime, on your files",
};

const pagesOf = (group: string) => PAGES.filter((page) => page.group === group);

/** As the index has them. */
export const ORDERED = Object.keys(GROUPS).flatMap(pagesOf);

export const addressOf = ({ id }: Listing) => `?page=${id}`;

function createCard(page: Listing): HTMLElement {
  const picture = element("img", { loading: "lazy", alt: "", src: `pictures/${page.id}.webp` });
  return element(
    "a",
    { href: addressOf(page) },
    picture,
    element("h3", {}, page.title),
    element("p", {}, page.text),
  );
}

/** A card for each page, by group. */
export function createIndex(): HTMLElement[] {
  return Object.entries(GROUPS).map(([group, subject]) =>
    element(
      "section",
      {},
      element("h2", {}, group, " ", element("span", {}, subject)),
      element("div", { className: "cards" }, ...pagesOf(group).map(createCard)),
    ),
  );
}

/** The options of a menu of all the pages. */
export function createMenu(present: Listing): HTMLElement[] {
  const createOption = (page: Listing) =>
    element("option", { value: addressOf(page), selected: page === present }, page.title);
  return Object.keys(GROUPS).map((label) =>
    element("optgroup", { label }, ...pagesOf(label).map(createOption)),
  );
}
