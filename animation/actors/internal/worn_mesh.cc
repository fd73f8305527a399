#include "sinew/animation/actors/internal/worn_mesh.h"

#include <stdint.h>

#include "sinew/animation/internal/vertex_checks.h"
#include "sinew/animation/mesh_binding.h"

namespace sinew::internal {

bool CanWear(const Skeleton& skeleton, const Mesh& mesh, NameHash joint) {
  for (const NameHash name : joint != 0 ? Span<const NameHash>(&joint, 1) : mesh.joint_names()) {
    if (skeleton.FindJoint(name) == kNoJoint) return false;
  }
  return true;
}

WornMesh::WornMesh(ActorBlock& block, size_t index) : block_(block), index_(index) {
  const Binding& binding = *block.binding;
  if (index < block.layout.mesh_count) {
    mesh_ = &binding.character()->mesh(static_cast<int>(index));
    return;
  }
  attachment_ = &block.state().attachments()[index - block.layout.mesh_count];
  mesh_ = binding.loader().Find<Mesh>(attachment_->mesh);
  if (mesh_ != nullptr && !CanWear(binding.skeleton(), *mesh_, attachment_->joint)) mesh_ = nullptr;
}

bool WornMesh::is_visible() const {
  if (attachment_ == nullptr) return block_.state().hidden()[index_] == 0;
  return mesh_ != nullptr && attachment_->is_hidden == 0;
}

void WornMesh::Show(bool is_visible) const {
  if (attachment_ == nullptr) {
    block_.state().hidden()[index_] = !is_visible;
  } else {
    attachment_->is_hidden = !is_visible;
  }
}

template <typename Visit>
Status WornMesh::ForEachRun(PaletteJob job, Visit visit) const {
  block_.AddDroppedJoints();
  job.model = {block_.model, block_.layout.joint_count};
  if (attachment_ == nullptr) {
    job.joints = block_.binding->JointsOf(index_);
    job.inverse_binds = mesh_->inverse_binds();
    return visit(job, size_t{0});
  }

  // An attachment may be any mesh, so its joints are found on the stack, a few at a time.
  constexpr size_t kRun = 16;
  const Skeleton& skeleton = block_.binding->skeleton();
  const bool is_rigid = attachment_->joint != 0;
  const Span<const NameHash> names = mesh_->joint_names();
  uint16_t joints[kRun] = {};
  const Matrix identities[kRun];
  Matrix holder;
  if (is_rigid) {
    holder = block_.model[skeleton.FindJoint(attachment_->joint)] * ToMatrix(attachment_->offset);
    job.model = {&holder, 1};
  }
  for (size_t first = 0; first < names.size(); first += kRun) {
    const size_t count = Min(kRun, names.size() - first);
    if (!is_rigid) SINEW_RETURN_IF_ERROR(BindJoints(skeleton, names.subspan(first, count), joints));
    job.joints = {joints, count};
    job.inverse_binds = {is_rigid ? identities : mesh_->inverse_binds().data() + first, count};
    SINEW_RETURN_IF_ERROR(visit(job, first));
  }
  return {};
}

Status WornMesh::MakePalette(PaletteJob job) const {
  const size_t floats = FloatCount(job.format.layout);
  if (!HoldsGroups(job.output, job.format.stride, floats, mesh_->joint_names().size())) {
    return {StatusCode::kInvalidArgument, "the output is too short, or its stride is wrong"};
  }
  const size_t step = ElementStride<float>(job.format.stride, floats);
  return ForEachRun(job, [step](PaletteJob run, size_t first) {
    run.output = run.output.subspan(first * step);
    return run.Run();
  });
}

Box WornMesh::Bounds() const {
  Box box;
  static_cast<void>(ForEachRun({}, [&](const PaletteJob& run, size_t first) {
    for (size_t i = 0; i < run.joints.size(); ++i) {
      const Matrix skin = run.model[run.joints[i]] * run.inverse_binds[i];
      box = Merge(box, TransformBox(skin, mesh_->joint_bounds()[first + i]));
    }
    return Status();
  }));
  return box;
}

Box BoundsOf(ActorBlock& block) {
  Box box;
  for (size_t i = 0; i < WornMesh::CountOf(block); ++i) {
    if (const WornMesh worn(block, i); worn.is_visible()) box = Merge(box, worn.Bounds());
  }
  if (!IsEmpty(box)) return box;
  block.AddDroppedJoints();
  for (const Matrix& joint : Span(block.model, block.layout.joint_count)) {
    box = Merge(box, Translation(joint));
  }
  return box;
}

}  // namespace sinew::internal
