import { Box } from "ink";
import { Component, type ReactElement, type ReactNode } from "react";
import type { Display } from "./display.js";
import { DisplayContext } from "./hooks.js";

interface RootProps {
  display: Display;
  onError(error: unknown): void;
  children: ReactNode;
}

/** Ink's own boundary would print the error into our frame and exit with 0. */
class Boundary extends Component<Omit<RootProps, "display">, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

/** The top of the Ink tree: a screen, with its overlays drawn below it, for the composer to move into place. */
export function Root({ display, onError, children }: RootProps): ReactElement {
  return (
    <DisplayContext value={display}>
      <Box flexDirection="column" alignItems="flex-start">
        <Boundary onError={onError}>{children}</Boundary>
      </Box>
    </DisplayContext>
  );
}
