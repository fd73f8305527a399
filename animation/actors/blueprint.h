#ifndef SINEW_ANIMATION_ACTORS_BLUEPRINT_H_
#define SINEW_ANIMATION_ACTORS_BLUEPRINT_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/assets/character.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/loader.h"

namespace sinew {

namespace internal {
class Binding;
}

struct BlueprintOptions {
  AssetId body = 0;        // A character, or for an actor with no mesh a skeleton.
  AssetId controller = 0;  // Any controller with the body's channels. With 0, actors rest.

  Span<const NameHash> parameters;  // Beside the controller's. With those, up to 4,096.
  // The masks of levels of detail 1, 2 and so on, up to 255. A level keeps the joints that have a
  // weight, and their ancestors.
  Span<const AssetId> details;

  // Up to 64, in the order in which they run. One with a joint that a level drops does not run
  // there, but for a ragdoll, which moves the joints that are left.
  Span<const AssetId> transformations;

  // Each up to 4,096.
  uint32_t event_capacity = 16;      // How many events one step can report.
  uint32_t attachment_capacity = 4;  // How many meshes can be attached at once.

  // Allows Actor::SampleJoint(), for a copy of the controllers' state in each step.
  bool sweeps = false;

  // With one, the controller has the channels of its source, and the body those of its target. The
  // pose is retargeted before the transformations, and root motion is scaled to the body.
  AssetId retargeter = 0;
};

// A body and a controller, bound into a flat graph that any number of actors share. It must
// outlive them. Their threads only read it.
class Blueprint {
 public:
  // Both must outlive the blueprint. Allocates nothing.
  Blueprint(Allocator& allocator, const Loader& loader) : allocator_(allocator), loader_(loader) {}
  Blueprint(const Blueprint&) = delete;
  Blueprint& operator=(const Blueprint&) = delete;
  ~Blueprint();

  // Keeps a copy of the options. If it fails, the blueprint stays as it was.
  Status Bind(const BlueprintOptions& options);

  // Binds again, if an asset of the blueprint was reloaded. Call it after a hot reload, and then
  // Actor::Refresh(). Partitions that it does not use may come and go without this.
  Status Refresh();

  // kNotFound if one of its assets is unloaded, and kFailedPrecondition if it needs a Refresh().
  Status status() const;

  // Null unless status() is ok. A skeleton has no character.
  const Skeleton* skeleton() const;
  const Character* character() const;

  // In the order of their hashes.
  Span<const NameHash> parameters() const;

  // How many PoseStorage a thread needs for one of its actors at a time.
  size_t scratch_size() const;

 private:
  friend class internal::Binding;

  Allocator& allocator_;
  const Loader& loader_;
  internal::Binding* binding_ = nullptr;
  uint64_t bindings_made_ = 0;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ACTORS_BLUEPRINT_H_
