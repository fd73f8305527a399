#include "sinew/animation/transformations/springs.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "sinew/animation/jobs/spring_job.h"
#include "sinew/packer/transformations/corrector_builder.h"
#include "sinew/packer/transformations/physics.h"

namespace sinew::packer::transformations {
namespace {

using controllers::NumberOrParameter;
using controllers::Text;
using sinew::internal::Springs;
using sinew::internal::ToFloat3;
using Shape = SpringCollider::Shape;

constexpr double kLargestRadius = 1e6;

// These may stand in a chain, or beside `chains` for all that do not give their own.
std::vector<Field> WithSettings(std::vector<Field> fields) {
  fields.insert(
      fields.end(),
      {NumberOrParameter("stiffness",
                         "Swings a second, without gravity, or a parameter. Default: 2.", 0,
                         SpringJob::kMaxStiffness),
       NumberOrParameter("damping",
                         "0 swings on, and 1 does not overshoot. Or a parameter. Default: 0.5.", 0,
                         SpringJob::kMaxDamping),
       NumberOrParameter("drag",
                         "How fast it takes on the air's velocity, per second, or a parameter. "
                         "Default: 2.",
                         0, SpringJob::kMaxDrag),
       NumberOrParameter("inertia",
                         "How much of the actor's own motion it feels, or a parameter. Default: 1.",
                         0, 1),
       NumberOrParameter(
           "max_angle", "Of any bone from its animation, in degrees, or a parameter. Default: 180.",
           1, 180),
       NumberOrParameter("radius", "Of each bone's end, in metres, or a parameter. Default: 0.", 0,
                         kLargestRadius),
       VectorOrParameter("gravity", "In m/s², or a parameter. Default: none."),
       VectorOrParameter("wind", "In m/s, or a parameter. Default: none."),
       Space("space", "Of gravity and wind. Default: \"world\".")});
  return fields;
}

Springs::Chain ReadChain(const JsonValue& chain, const JsonValue& shared,
                         CorrectorBuilder& builder) {
  const auto setting = [&](const char* key) -> const JsonValue& {
    return chain[key].is_null() ? shared[key] : chain[key];
  };
  const auto force = [&](const char* key) {
    sinew::internal::VectorValue value = builder.AddVector(setting(key), setting("space"));
    value.is_in_world = setting("space").string != "model";
    return value;
  };
  const SpringJob defaults;
  const JsonValue& joints = chain["joints"];
  Springs::Chain record = {.joint_count = joints.children.size(),
                           .stiffness = builder.AddValue(setting("stiffness"), defaults.stiffness),
                           .damping = builder.AddValue(setting("damping"), defaults.damping),
                           .drag = builder.AddValue(setting("drag"), defaults.drag),
                           .inertia = builder.AddValue(setting("inertia"), defaults.inertia),
                           .radius = builder.AddValue(setting("radius"), defaults.radius),
                           .max_angle = builder.AddValue(setting("max_angle"), 180),
                           .gravity = force("gravity"),
                           .wind = force("wind")};
  builder.CopyVector(chain["tip"], {}, record.tip);

  for (size_t i = 0; i < joints.children.size(); ++i) {
    const uint64_t joint = builder.AddJoint(joints.children[i]);
    if (i > 0) builder.RequireBelow(joint, joint - 1, joints);
  }
  if (record.joint_count == 0 || record.joint_count > SpringJob::kMaxJoints) {
    builder.faults().Error(joints, "a chain needs 1 to " + Counted(SpringJob::kMaxJoints, "joint"),
                           "List them from the root outwards. Any left out stay as they are.");
  } else if (record.joint_count == 1 && ToFloat3(record.tip) == Float3()) {
    builder.faults().Error(joints, "a chain of one joint needs a 'tip'",
                           "Say where its bone ends, in its own space, such as [0, -0.5, 0].");
  }
  return record;
}

Springs::Collider ReadCollider(const JsonValue& collider, CorrectorBuilder& builder) {
  const JsonValue &joint = collider["joint"], &end = collider["end"], &normal = collider["normal"];
  const Shape shape = !normal.is_null() ? Shape::kPlane
                      : !end.is_null()  ? Shape::kCapsule
                                        : Shape::kSphere;
  Springs::Collider record = {
      .shape = static_cast<uint64_t>(shape),
      .joint = joint.is_null() ? sinew::internal::kNone : builder.AddJoint(joint),
      .radius = controllers::NumberOr(collider["radius"], 0)};
  builder.CopyVector(collider["point"], {}, record.point);
  builder.CopyVector(end, {}, record.end);
  builder.CopyVector(normal, {0, 1, 0}, record.normal);

  if (shape == Shape::kPlane && !end.is_null()) {
    builder.faults().Error(end, "a collider has both an 'end' and a 'normal'",
                           "Keep 'end' for a capsule, or 'normal' for a plane.");
  } else if (Normalize(ToFloat3(record.normal)) == Float3()) {
    builder.faults().Error(normal, "'normal' has no length", "Give an axis, such as [0, 1, 0].");
  } else if (shape != Shape::kPlane && collider["radius"].is_null()) {
    builder.faults().Error(collider, "a sphere or a capsule needs a 'radius'",
                           "Give one, or give a 'normal' to make it a plane.");
  }
  return record;
}

}  // namespace

std::vector<Field> SpringsFields() {
  const std::vector<Field> chain = WithSettings(
      {Required(ListOf(Text("joints", "From the root outwards."))),
       Direction("tip",
                 "Where the last joint's bone ends, in its own space. Default: that joint only "
                 "ends the chain.")});
  const std::vector<Field> collider = {
      Text("joint", "The joint whose space it is in. Default: model space."),
      Direction("point",
                "A sphere's centre, one end of a capsule, or on a plane. Default: the joint."),
      Direction("end", "Makes it a capsule, with this other end."),
      Direction("normal", "Makes it a plane, which faces this way."),
      controllers::Number("radius", "Of a sphere or a capsule.", 0, kLargestRadius)};
  return WithCommonFields(WithSettings(
      {Required(controllers::Objects("chains", "Each swings on its own, in this order.", chain)),
       controllers::Objects("colliders", "What all the chains stay out of.", collider)}));
}

AssetBytes CompileSprings(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  CorrectorBuilder builder(definition, context);
  std::vector<Springs::Chain> chains(fields["chains"].children.size());
  std::ranges::transform(fields["chains"].children, chains.begin(),
                         [&](const JsonValue& chain) { return ReadChain(chain, fields, builder); });
  std::vector<Springs::Collider> colliders(fields["colliders"].children.size());
  std::ranges::transform(fields["colliders"].children, colliders.begin(),
                         [&](const JsonValue& shape) { return ReadCollider(shape, builder); });

  if (chains.empty()) {
    builder.faults().Error(fields["chains"], "'chains' is empty", "Give it at least one entry.");
  }
  if (colliders.size() > SpringJob::kMaxColliders) {
    builder.faults().Error(fields["colliders"],
                           "springs may have " + Counted(SpringJob::kMaxColliders, "collider"),
                           "Split them into several, each with the colliders near its chains.");
  }
  return builder.Finish([&](AssetWriter& writer) {
    writer << static_cast<uint32_t>(chains.size()) << static_cast<uint32_t>(colliders.size());
    writer.Array(chains);
    writer.Array(colliders);
  });
}

}  // namespace sinew::packer::transformations
