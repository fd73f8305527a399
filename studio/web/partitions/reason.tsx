import { Fragment } from "react";
import type { Placed } from "../protocol.js";
import { AssetLink } from "../widgets/asset_name.js";

const MOST_CHAINS = 3;

/** Why an asset is in a partition. */
export function Reason({ placed: { why, chains, path } }: { placed: Placed }) {
  if (why === "assigned") return <span className="faint">assigned</span>;
  return (
    <>
      <span className="faint">
        {why === "hoisted" ? "moved up, as every child needs it:" : "needed by"}
      </span>
      {chains.slice(0, MOST_CHAINS).map((chain, index) => (
        <Fragment key={chain.join("\n")}>
          {index > 0 && <span className="faint">and</span>}
          {chain
            .filter((user) => user !== path)
            .map((user, step) => (
              <Fragment key={user}>
                {step > 0 && <span className="faint">through</span>}
                <AssetLink path={user} />
              </Fragment>
            ))}
        </Fragment>
      ))}
      {chains.length > MOST_CHAINS && (
        <span className="faint">and {chains.length - MOST_CHAINS} more</span>
      )}
    </>
  );
}
