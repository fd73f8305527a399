import { Component, type ReactNode } from "react";
import { messageOf } from "../store/client.js";
import { Empty } from "../widgets/empty.js";

interface BoundaryProps {
  /** When it changes, the panel is tried again. */
  readonly subject: unknown;
  readonly children: ReactNode;
}

/** Keeps a panel that throws from taking the page with it. */
export class Boundary extends Component<BoundaryProps, { fault: string | undefined }> {
  override state = { fault: undefined };

  static getDerivedStateFromError(error: unknown) {
    return { fault: messageOf(error) };
  }

  override componentDidUpdate(old: BoundaryProps): void {
    if (this.state.fault !== undefined && old.subject !== this.props.subject)
      this.setState({ fault: undefined });
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <Empty title="This panel cannot be shown">
        <p>{this.state.fault}</p>
      </Empty>
    );
  }
}
