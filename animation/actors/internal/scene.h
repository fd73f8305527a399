#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_SCENE_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_SCENE_H_

#include <stdint.h>

#include "sinew/animation/controllers/condition.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"
#include "sinew/partitions/asset_id.h"
#include "sinew/partitions/asset_reader.h"

namespace sinew::internal {

// Actors, and what sets their parameters. A Stage plays it. Its bytes are
//
//   u32 reference_count, role_count, cue_count, condition_count, transformation_count
//   references to all that the roles name;  u64 the hash of each one's type
//   Role;  Cue;  Condition;  u64 the ids of the roles' transformations
//
// No number in it is larger than kLargestNumber.
class Scene {
 public:
  static constexpr char kTypeName[] = "scene";
  static constexpr uint32_t kMaxCues = 4'096;  // For one role.

  // One actor. Its cues follow those of the role before.
  struct Role {
    using Word = uint64_t;

    NameHash name;  // No two roles share one.
    AssetId body;
    AssetId controller, clip_set, retargeter;  // Any may be 0.
    double position[3];
    double rotation[4];  // Unit length.
    uint64_t seed;
    uint64_t stays;  // Root motion does not move it.
    uint64_t event_capacity;
    uint64_t cue_count;
    uint64_t first_transformation, transformation_count;
  };

  // What a cue reads. All but kDirection give one number.
  enum class Source : uint64_t {
    kStart,      // 1, and only when the actor is made. The game may change the parameter later.
    kConstant,   // 1.
    kInput,      // The control `name`.
    kTimer,      // 1 in a step in which it strikes, which it does `every` so often, by `chance`.
    kRandom,     // From 0 to 1, drawn at the start and whenever such a timer strikes.
    kDistance,   // To the role `other`, in metres.
    kBearing,    // In degrees from -180 to 180. Above 0, the other is on the left.
    kDirection,  // A unit vector along the ground, in the world.
    kEvent,      // 1 after the other has reported the event `name`, and for as long as that lasts.
  };

  // A binding: it gives `offset` plus `scale` times its source, or zero unless all its conditions
  // hold. kRandom draws for each of the three numbers. Neighbours with one parameter add up.
  struct Cue {
    using Word = uint64_t;

    NameHash parameter;
    uint64_t
        triggers;  // It sets no value, but triggers each time that its x comes to be above 0.5.
    Source source;
    NameHash name;
    uint64_t other;
    Ticks every;    // Above 0, for a timer.
    double chance;  // From 0 to 1.
    double scale[3], offset[3];
    Ticks smoothing;  // The time in which it comes about two thirds of the way to a new value.
    uint64_t first_condition, condition_count;  // They test the actor's own parameters.
  };

  Status Load(AssetReader& reader);

  Span<const Role> roles() const { return roles_; }
  Span<const Cue> cues() const { return cues_; }
  Span<const AssetId> TransformationsOf(const Role& role) const {
    return transformations_.subspan(static_cast<size_t>(role.first_transformation),
                                    static_cast<size_t>(role.transformation_count));
  }
  Span<const Condition> ConditionsOf(const Cue& cue) const {
    return conditions_.subspan(static_cast<size_t>(cue.first_condition),
                               static_cast<size_t>(cue.condition_count));
  }

 private:
  bool IsSound(const Cue& cue) const;

  Span<const Role> roles_;
  Span<const Cue> cues_;
  Span<const Condition> conditions_;
  Span<const AssetId> transformations_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_SCENE_H_
