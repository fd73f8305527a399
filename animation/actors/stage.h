#ifndef SINEW_ANIMATION_ACTORS_STAGE_H_
#define SINEW_ANIMATION_ACTORS_STAGE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/blueprint.h"
#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/loader.h"

namespace sinew {

namespace internal {
class Cast;
}

// Where one key, button or axis stands during a step. Those that are not listed are at 0.
struct Input {
  NameHash control = 0;  // Such as HashName("key.KeyW") or HashName("gamepad.left_x").
  float value = 0;       // A key is 0 or 1, and a stick from -1 to 1. Not finite counts as 0.
};

// A scene being played: its actors, and the bindings that set their parameters. Only Open() and
// Refresh() allocate.
class Stage {
 public:
  // Both must outlive the stage. Allocates nothing.
  Stage(Allocator& allocator, const Loader& loader) : allocator_(allocator), loader_(loader) {}
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage() { Close(); }

  // Starts a scene, in place of any other. `seed` varies all of its chances and random choices.
  Status Open(AssetId scene, uint64_t seed = 0);
  void Close();

  // Call it after a hot reload. Actors whose names are still in the scene go on as
  // Actor::Refresh() says, and others come and go. Pointers to actors end here.
  Status Refresh();

  // Drive(), and then a CrowdJob with all the actors.
  Status Update(Span<const Input> inputs, Ticks step, Span<PoseStorage> scratch);

  // Sets the bound parameters, from the inputs and from how the last step left the actors.
  Status Drive(Span<const Input> inputs, Ticks step);

  // In the scene's order.
  Span<Actor* const> actors() const;
  Actor* FindActor(NameHash name) const;           // Null if there is none.
  const Blueprint* blueprint(size_t actor) const;  // Likewise.

  // How many PoseStorage a thread needs for any one of the actors.
  size_t scratch_size() const;

  // As an actor's, for all of them and the bindings. A refused snapshot changes nothing.
  size_t snapshot_size() const;
  Status Save(Span<uint8_t> snapshot) const;
  Status Restore(Span<const uint8_t> snapshot);

 private:
  Allocator& allocator_;
  const Loader& loader_;
  internal::Cast* cast_ = nullptr;
};

}  // namespace sinew

#endif  // SINEW_ANIMATION_ACTORS_STAGE_H_
