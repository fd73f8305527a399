#include "sinew/tests/packer/ordinary/packed_source.h"

#include <cmath>
#include <cstdint>
#include <numbers>
#include <stdexcept>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/animation/mesh_binding.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/platform/default_allocator.h"

namespace sinew::packer::testing {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

}  // namespace

Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Point operator*(double factor, Point point) {
  return {factor * point.x, factor * point.y, factor * point.z};
}

Point Turned(Point point, char axis, double degrees) {
  const double cos = std::cos(degrees * kRadiansPerDegree);
  const double sin = std::sin(degrees * kRadiansPerDegree);
  const auto [x, y, z] = point;
  if (axis == 'X') return {x, y * cos - z * sin, y * sin + z * cos};
  if (axis == 'Y') return {z * sin + x * cos, y, z * cos - x * sin};
  return {x * cos - y * sin, x * sin + y * cos, z};
}

::testing::AssertionResult IsAt(Float3 actual, Point expected, double tolerance) {
  const double miss =
      std::hypot(actual.x - expected.x, actual.y - expected.y, actual.z - expected.z);
  if (miss <= tolerance) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << "(" << actual.x << ", " << actual.y << ", " << actual.z << ") is " << miss << " from ("
         << expected.x << ", " << expected.y << ", " << expected.z << ")";
}

PackedSource::PackedSource(const Outcome& outcome) : loader_(DefaultAllocator(), types_) {
  Diagnostics diagnostics;
  partition_ = CompilePartition("a", Imported(outcome), {}, diagnostics).value_or(partition_);
  if (!diagnostics.all().empty()) Throw(diagnostics.all()[0].ToString());
  if (!types_.Add(CoreTypes()).ok() || !types_.Add(StandardTypes()).ok() ||
      !loader_.Load(partition_).ok()) {
    Throw("the partition does not load");
  }
}

void PackedSource::Throw(const std::string& message) { throw std::runtime_error(message); }

double PackedSource::Duration(const std::string& clip) const {
  return TicksToSeconds(Find<Animation>(clip).duration());
}

std::vector<Matrix> PackedSource::Model(const std::string& clip, double seconds) const {
  std::vector<PoseStorage> memory(skeleton().pose_shape().storage_size());
  const Pose pose(skeleton().pose_shape(), memory);
  std::vector<Matrix> model(static_cast<size_t>(skeleton().joint_count()));
  const SampleJob sample = {&Find<Animation>(clip), SecondsToTicks(seconds), skeleton().rest_pose(),
                            pose};
  const LocalToModelJob to_model = {.skeleton = &skeleton(), .pose = pose, .output = model};
  EXPECT_TRUE(sample.Run().ok() && to_model.Run().ok());
  return model;
}

Float3 PackedSource::Place(const std::string& joint, double seconds, Float3 local,
                           const std::string& clip) const {
  const int index = skeleton().FindJoint(HashName(joint));
  if (index < 0) Throw("there is no joint " + joint);
  return TransformPoint(Model(clip, seconds)[static_cast<size_t>(index)], local);
}

std::vector<Float3> PackedSource::Skinned(const std::string& mesh, double seconds) const {
  const Mesh& asset = Find<Mesh>("meshes/" + mesh);
  const MeshPart part = asset.part(0);
  const std::vector<Matrix> model = Model("clip", seconds);
  std::vector<uint16_t> joints(asset.joint_names().size());
  std::vector<Matrix> palette(joints.size());
  std::vector<Float3> skinned(part.positions.size());
  const PaletteJob make_palette = {.model = model,
                                   .joints = joints,
                                   .inverse_binds = asset.inverse_binds(),
                                   .output = AsFloats(palette)};
  const SkinningJob skin = {.palette = palette,
                            .influences = part.influences,
                            .joints = part.joints,
                            .weights = part.weights,
                            .input = {part.positions},
                            .output = {Span<Float3>(skinned)}};
  EXPECT_TRUE(BindJoints(skeleton(), asset.joint_names(), joints).ok() && make_palette.Run().ok() &&
              skin.Run().ok());
  return skinned;
}

std::string AddClip(Gltf& gltf, const std::vector<Keys>& tracks, const std::string& name) {
  std::string samplers, channels;
  for (size_t i = 0; i < tracks.size(); ++i) {
    const Keys& keys = tracks[i];
    const char* const start = i == 0 ? "{" : ",{";
    samplers.append(start).append(R"("input":)").append(gltf.Add(1, keys.times).last_accessor());
    gltf.Add(keys.path == "rotation" ? 4 : 3, keys.values);
    samplers.append(R"(,"output":)").append(gltf.last_accessor());
    samplers.append(R"(,"interpolation":")").append(keys.interpolation).append(R"("})");
    channels.append(start).append(R"("sampler":)").append(std::to_string(i));
    channels.append(R"(,"target":{"node":)").append(std::to_string(keys.node));
    channels.append(R"(,"path":")").append(keys.path).append(R"("}})");
  }
  return R"({"name":")" + name + R"(","samplers":[)" + samplers + R"(],"channels":[)" + channels +
         "]}";
}

Floats TurnsAboutZ(const std::vector<double>& degrees) {
  Floats values;
  for (const double turn : degrees) {
    const double half = turn * kRadiansPerDegree / 2;
    values.insert(values.end(),
                  {0, 0, static_cast<float>(std::sin(half)), static_cast<float>(std::cos(half))});
  }
  return values;
}

}  // namespace sinew::packer::testing
