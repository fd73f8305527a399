import { find, setText } from "./dom.js";

export const describeError = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** Says what went wrong, with a button to try again if `retry` is given. */
export function showError(title: string, error: unknown, retry?: () => void): void {
  setText(find("#message h2"), title);
  setText(find("#message p"), describeError(error));
  find("#retry").hidden = !retry;
  find("#retry").onclick = () => {
    hideError();
    retry?.();
  };
  find("#dismiss").onclick = hideError;
  find("#message").hidden = false;
}

export function hideError(): void {
  find("#message").hidden = true;
}
