#ifndef SINEW_ANIMATION_CONTROLLERS_FLATTEN_H_
#define SINEW_ANIMATION_CONTROLLERS_FLATTEN_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/assets/controller.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/controllers/graph.h"
#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/status.h"

namespace sinew::internal {

// Makes a node of each use of a controller, and gives each its state and its parameters.
struct FlattenJob {
  const Controller* root = nullptr;
  AssetId id = 0;
  PoseShape shape;
  // The actor's, increasing. A name that is not among them gets the index after the last.
  Span<const NameHash> parameter_names;
  const float* scope = nullptr;  // The root's Node::scope.
  uint32_t first_state = 0;
  bool is_voice = false;  // Then its clips and slots are not listed.

  // Out: as many as the root's Extent says. The root comes first.
  Node* nodes = nullptr;
  uint16_t* parameters = nullptr;

  struct Result {
    uint64_t layout = 0;
    uint16_t clip_count = 0, slot_count = 0;
    uint32_t largest_room = 0;
    bool cuts = false;
  };
  Status Run(Result* result) const;
};

bool Fits(const Mask& mask, const PoseShape& shape);

// The index of a name among those that increase, or else their count.
size_t FindParameter(Span<const NameHash> names, NameHash name);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_FLATTEN_H_
