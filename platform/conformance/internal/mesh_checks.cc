#include "sinew/animation/jobs/morph_job.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/jobs/skinning_job.h"
#include "sinew/animation/mesh_binding.h"
#include "sinew/base/containers/vector.h"
#include "sinew/platform/conformance/internal/checks.h"

namespace sinew::conformance {
namespace {

int MeshCount(const Frame& frame) {
  return frame.character == nullptr ? 0 : frame.character->mesh_count();
}

// A mesh's palette, and the job that makes it.
struct Palette {
  explicit Palette(Allocator& allocator) : joints(allocator), matrices(allocator) {}

  Status Make(const Frame& frame, const Mesh& mesh) {
    SINEW_RETURN_IF_ERROR(joints.resize(mesh.joint_names().size()));
    SINEW_RETURN_IF_ERROR(matrices.resize(joints.size()));
    SINEW_RETURN_IF_ERROR(BindJoints(frame.skeleton, mesh.joint_names(), joints));
    job = {.model = frame.model,
           .joints = joints,
           .inverse_binds = mesh.inverse_binds(),
           .output = AsFloats(matrices)};
    return job.Run();
  }

  Vector<uint16_t> joints;
  Vector<Matrix> matrices;
  PaletteJob job;
};

// Room for a part's vertices, interleaved.
class VertexBuffer {
 public:
  explicit VertexBuffer(Allocator& allocator) : vertices_(allocator) {}

  Status Fit(const MeshPart& part, Vertices* output) {
    vertices_.clear();
    SINEW_RETURN_IF_ERROR(vertices_.resize(part.positions.size()));
    if (vertices_.empty()) return {};
    *output = {{&vertices_[0].position, part.positions.size(), sizeof(Vertex)},
               {&vertices_[0].normal, part.normals.size(), sizeof(Vertex)},
               {&vertices_[0].tangent, part.tangents.size(), sizeof(Vertex)}};
    return {};
  }

  void AddTo(Recorder& recorder) const {
    for (const Vertex& vertex : vertices_) {
      recorder.Add(vertex.position);
      recorder.Add(vertex.normal);
      recorder.Add(vertex.tangent);
    }
  }

 private:
  struct Vertex {
    Float3 position, normal;
    Float4 tangent;
  };

  Vector<Vertex> vertices_;
};

}  // namespace

Status CheckPalette(const Frame& frame, Dice&, Recorder& recorder) {
  constexpr Convention kConventions[] = {
      kYUpLeftHanded, kZUpRightHanded, {SignedAxis::kMinusZ, SignedAxis::kX, SignedAxis::kY, 100}};
  Palette palette(frame.allocator);
  for (int i = 0; i < MeshCount(frame); ++i) {
    SINEW_RETURN_IF_ERROR(palette.Make(frame, frame.character->mesh(i)));
    SINEW_RETURN_IF_ERROR(recorder.Time(palette.job, frame.clock));
    recorder.AddAll(palette.matrices);

    PaletteJob job = palette.job;
    job.format.convention = kConventions[frame.number % 3];
    job.format.layout = static_cast<MatrixLayout>(frame.number % 4);
    job.mesh_is_converted = frame.number / 12 % 2 == 1;
    SINEW_RETURN_IF_ERROR(job.Run());
    recorder.AddAll(job.output.first(job.joints.size() * FloatCount(job.format.layout)));
  }
  return {};
}

Status CheckMorph(const Frame& frame, Dice&, Recorder& recorder) {
  Vector<float> weights(frame.allocator);
  VertexBuffer buffer(frame.allocator);
  for (int i = 0; i < MeshCount(frame); ++i) {
    const Mesh& mesh = frame.character->mesh(i);
    if (mesh.morph_channels().empty()) continue;
    SINEW_RETURN_IF_ERROR(weights.resize(mesh.morph_channels().size()));
    SINEW_RETURN_IF_ERROR(
        ReadMorphWeights(frame.skeleton.channels(), frame.blended, mesh.morph_channels(), weights));
    for (int p = 0; p < mesh.part_count(); ++p) {
      const MeshPart part = mesh.part(p);
      MorphJob job = {.targets = part.morph_targets, .weights = weights, .input = part.vertices()};
      SINEW_RETURN_IF_ERROR(buffer.Fit(part, &job.output));
      SINEW_RETURN_IF_ERROR(recorder.Time(job, frame.clock));
      buffer.AddTo(recorder);
    }
  }
  return {};
}

Status CheckSkinning(const Frame& frame, Dice&, Recorder& recorder) {
  Palette palette(frame.allocator);
  VertexBuffer buffer(frame.allocator);
  for (int i = 0; i < MeshCount(frame); ++i) {
    const Mesh& mesh = frame.character->mesh(i);
    SINEW_RETURN_IF_ERROR(palette.Make(frame, mesh));
    for (int p = 0; p < mesh.part_count(); ++p) {
      const MeshPart part = mesh.part(p);
      SkinningJob job = {.palette = palette.matrices,
                         .influences = part.influences,
                         .joints = part.joints,
                         .weights = part.weights,
                         .input = part.vertices()};
      SINEW_RETURN_IF_ERROR(buffer.Fit(part, &job.output));
      SINEW_RETURN_IF_ERROR(recorder.Time(job, frame.clock));
      buffer.AddTo(recorder);

      job.normal_mode = frame.number % 2 == 0 ? NormalMode::kUnit : NormalMode::kAnyScale;
      SINEW_RETURN_IF_ERROR(job.Run());
      buffer.AddTo(recorder);
    }
  }
  return {};
}

}  // namespace sinew::conformance
