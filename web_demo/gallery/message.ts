import { find, setText } from "../game/dom.js";

export function showError(title: string, error: unknown, retry?: () => void): void {
  setText(find("#message h2"), title);
  setText(find("#message p"), error instanceof Error ? error.message : String(error));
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
