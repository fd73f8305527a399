#ifndef SINEW_STUDIO_CATALOG_CAST_H_
#define SINEW_STUDIO_CATALOG_CAST_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sinew/studio/catalog/snapshot.h"

namespace sinew::studio::catalog {

struct PreviewRequest {
  std::string path;
  std::string body, controller;  // Each is a wish, which is ignored if it doesn't fit.
};

// The assets that show a node: a scene, or the makings of one actor.
struct Cast {
  std::vector<uint32_t> Members() const;

  std::string unavailable;  // If it is set, it says why there are none.
  std::optional<uint32_t> scene, body, controller, transformation, retargeter, clip_set, mask;
  std::vector<uint32_t> bodies, controllers;  // Those that fit, the best first.
};

Cast ChooseCast(const Snapshot& snapshot, const PreviewRequest& request);

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_CAST_H_
