// What the preview and the testbed both have round their pictures.

import { Bone, Focus } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { IconButton } from "../widgets/icon_button.js";
import type { Viewport } from "./viewport.js";

/** The element for `useCanvas`'s `holder`. */
export function CanvasHolder(props: ComponentProps<"div">) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: An application takes the keyboard.
  return <div className="canvas-holder" role="application" tabIndex={0} {...props} />;
}

interface ViewButtonsProps {
  readonly viewport: Viewport | undefined;
  readonly showsSkeleton: boolean;
  readonly onShowSkeleton: (shows: boolean) => void;
  /** More of them. */
  readonly children?: ReactNode;
}

/** The right end of the toolbar. */
export function ViewButtons({
  viewport,
  showsSkeleton,
  onShowSkeleton,
  children,
}: ViewButtonsProps) {
  return (
    <>
      <span className="grow" />
      <button
        type="button"
        className="quiet"
        aria-pressed={showsSkeleton}
        onClick={() => onShowSkeleton(!showsSkeleton)}
      >
        <Bone /> Skeleton
      </button>
      {children}
      <IconButton icon={Focus} label="Reset the camera" onClick={() => viewport?.resetCamera()} />
    </>
  );
}
