import { Box } from "ink";
import { Component, type ReactElement, type ReactNode } from "react";
import { StageContext } from "./hooks.js";
import type { Stage } from "./stage.js";

interface RootProps {
  stage: Stage;
  onError(error: unknown): void;
  children: ReactNode;
}

/** Ink's own boundary would print the error into our frame and exit with 0. */
class Boundary extends Component<Omit<RootProps, "stage">, { failed: boolean }> {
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

/** The top of the Ink tree: a screen, with its overlays drawn below it for the stage to lift. */
export function Root({ stage, onError, children }: RootProps): ReactElement {
  return (
    <StageContext value={stage}>
      <Box flexDirection="column" alignItems="flex-start">
        <Boundary onError={onError}>{children}</Boundary>
      </Box>
    </StageContext>
  );
}
