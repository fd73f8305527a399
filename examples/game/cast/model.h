#ifndef SINEW_EXAMPLES_GAME_CAST_MODEL_H_
#define SINEW_EXAMPLES_GAME_CAST_MODEL_H_

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "sinew/examples/game/cast/build.h"
#include "sinew/examples/game/cast/expression.h"
#include "sinew/examples/game/cast/shapes.h"
#include "sinew/packer/raw/raw_source.h"

namespace cast {

struct Paint {
  const char* name;
  uint32_t srgb;
  bool is_cloth = false;  // Seen from both sides.
};

// A skeleton, and the shapes that are skinned to it. Weights follow from where a point is, so
// clothes bend just as the body under them does.
class Model {
 public:
  using Weights = std::vector<float>;  // One for each joint.
  using Skin = std::function<Weights(Float3 point)>;

  // Where shapes go. They are given in one joint's space, as for the left side.
  struct Region {
    void Add(const Paint& paint, const Shape& shape) const;
    void AddPair(const Paint& paint, const Shape& left) const {
      Add(paint, left + left.Mirrored());
    }

    Model& model;
    Transform space;
    Side side;
    Skin skin;
  };

  explicit Model(const Build& build);

  // These are in the space of the whole figure, which stands on y = 0.
  Region Trunk();
  Region Neck();
  Region Skirt();  // Hangs from the hips, and goes with the thighs.
  // These are in the space of their first joint, from which they hang along -Y.
  Region Arm(Side side);
  Region Leg(Side side);
  Region Foot(Side side);
  Region Head(float size = 1);
  Region Hand(Side side) { return Rigid(std::string("hand") + side.suffix, side); }

  // These add joints for springs, NAME1, NAME2 and so on. The places, and the region's shapes, are
  // in the parent's space. The last place only ends the chain.
  Region Tail(const std::string& name, const std::string& parent,
              const std::vector<Float3>& places);
  // Two chains, one for each side, which share what lies between them.
  Region Pair(const std::string& name, const std::string& parent, const std::vector<Float3>& left);

  // Calls `sculpt` once for the mesh and once for each morph target, which is what then differs.
  // An expression may move points, but not change how many there are.
  static sinew::packer::RawSource Make(const Build& build,
                                       void (*sculpt)(Model&, const Expression&));

 private:
  int AddJoint(const std::string& name, int parent, const Transform& rest);
  std::vector<int> AddChain(const std::string& name, int parent, const std::vector<Float3>& places,
                            const Side* side);
  int Find(const std::string& name, const char* suffix = "") const;
  Region Rigid(const std::string& joint, Side side);
  // Each joint takes over from the one before, within `blend` of its own place.
  Skin Along(const std::vector<int>& joints, float blend) const;
  sinew::packer::RawMeshPart& PartFor(const Paint& paint);

  Build build_;
  sinew::packer::RawSkeleton skeleton_;
  std::vector<Transform> places_;  // Of the joints at rest, in the figure's space.
  std::vector<sinew::packer::RawMeshPart> parts_;
};

using Region = Model::Region;

}  // namespace cast

#endif  // SINEW_EXAMPLES_GAME_CAST_MODEL_H_
