#include "sinew/animation/transformations/ragdoll.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "sinew/animation/jobs/ragdoll_job.h"
#include "sinew/packer/transformations/corrector_builder.h"
#include "sinew/packer/transformations/physics.h"

namespace sinew::packer::transformations {
namespace {

using sinew::internal::Ragdoll;

Ragdoll::Offset ReadOffset(const JsonValue& body, const CorrectorBuilder& builder) {
  Ragdoll::Offset offset = {.rotation = {0, 0, 0, 1}};
  builder.CopyVector(body["position"], {}, offset.translation);
  const JsonValue& rotation = body["rotation"];
  if (!rotation.is_null() && !controllers::ReadQuaternion(rotation, offset.rotation)) {
    builder.faults().Error(rotation, "'rotation' is not a quaternion", "Write [x, y, z, w].");
  }
  return offset;
}

}  // namespace

std::vector<Field> RagdollFields() {
  return WithCommonFields({Required(controllers::Objects(
      "bodies", "In the order in which the game reads and writes them.",
      {Required(controllers::Text("joint", "The joint that follows the body.")),
       Direction("position", "Of the body, in the joint's space. Default: on the joint."),
       ListOf(controllers::Number(
           "rotation", "Of the body, in the joint's space, as [x, y, z, w]. Default: none."))}))});
}

AssetBytes CompileRagdoll(const Definition& definition, const CompileContext& context) {
  const JsonValue& bodies = definition.fields["bodies"];
  CorrectorBuilder builder(definition, context);
  if (bodies.children.empty() || bodies.children.size() > RagdollJob::kMaxBodies) {
    builder.faults().Error(
        bodies, "a ragdoll needs 1 to " + std::to_string(RagdollJob::kMaxBodies) + " bodies",
        "List those that the engine simulates. Other joints keep their animation.");
  }
  std::set<std::string> joints;
  std::vector<Ragdoll::Offset> offsets(bodies.children.size());
  std::ranges::transform(bodies.children, offsets.begin(), [&](const JsonValue& body) {
    const JsonValue& joint = body["joint"];
    builder.AddJoint(joint);
    if (!joints.insert(joint.string).second) {
      builder.faults().Error(joint, Quoted(joint.string) + " has two bodies", "Remove one.");
    }
    return ReadOffset(body, builder);
  });
  return builder.Finish([&](AssetWriter& writer) { writer.Array(offsets); });
}

}  // namespace sinew::packer::transformations
