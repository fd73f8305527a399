/** An element that the page must have. */
export function find<Found extends HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** A copy of what a <template> holds. */
export function instantiate(template: string): HTMLElement {
  return find("*", find<HTMLTemplateElement>(template).content).cloneNode(true) as HTMLElement;
}

/** Leaves text that is already right alone, which saves laying the page out in each frame. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(
  element: HTMLElement,
  name: string,
  value: string | number | boolean,
): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}
