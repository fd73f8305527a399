#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/controllers/evaluate.h"
#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/jobs/internal/local_to_model_kernel.h"
#include "sinew/animation/jobs/retarget_job.h"

namespace sinew::internal {

bool ActorBlock::Retargets() const {
  return binding->retargeter() != nullptr && !binding->nodes().empty();
}

Pose ActorBlock::PlayedPoseIn(Span<PoseStorage> scratch) const {
  return {layout.played_shape, scratch.subspan(Retargets() ? layout.shape.storage_size() : 0)};
}

void ActorBlock::MakePose(Graph& graph, Pose pose, Span<PoseStorage> scratch) const {
  if (binding->nodes().empty()) {
    return static_cast<void>(pose.CopyFrom(binding->skeleton().rest_pose()));
  }
  const size_t used =
      layout.played_shape.storage_size() + (Retargets() ? layout.shape.storage_size() : 0);
  EvaluatePose({binding->nodes().data(), &graph}, binding->played_rest(),
               PoseAccess::MutableData(pose), reinterpret_cast<float*>(scratch.data() + used));
}

ConstPose ActorBlock::OnBody(const ConstPose& played, Span<PoseStorage> scratch) const {
  if (!Retargets()) return played;
  const Pose pose(layout.shape, scratch);
  static_cast<void>(RetargetJob{binding->retargeter(), played, pose}.Run());
  return pose;
}

ConstPose ActorBlock::Evaluate(Span<PoseStorage> scratch) const {
  Graph graph = StartedGraph();
  const Pose pose = layout.keeps_poses ? state().shown().Next(graph.clock) : PlayedPoseIn(scratch);
  MakePose(graph, pose, scratch);
  if (layout.keeps_poses) state().shown().HideCut(graph.clock, pose);
  return OnBody(pose, scratch);
}

Span<const Float3> ActorBlock::ScalesInUse() const {
  const bool has_any = header().has_scales != 0 || !binding->character_scales().empty();
  return {scales, has_any ? layout.joint_count : 0};
}

void ActorBlock::ToModel(const ConstPose& pose) {
  dropping_level = header().level;
  LocalToModel({.skeleton = &binding->skeleton(),
                .pose = pose,
                .joint_scales = ScalesInUse(),
                .output = {model, layout.joint_count}},
               binding->WalkAt(dropping_level).kept);
  if (layout.shape.value_count == 0) return;
  __builtin_memcpy(values, PoseAccess::Data(pose) + ValuesOffset(layout.shape.transform_count),
                   layout.shape.value_count * sizeof(float));
}

void ActorBlock::AddDroppedJoints() {
  if (dropping_level == 0) return;
  LocalToModel({.skeleton = &binding->skeleton(),
                .pose = binding->skeleton().rest_pose(),
                .joint_scales = ScalesInUse(),
                .output = {model, layout.joint_count}},
               binding->WalkAt(Exchange(dropping_level, 0)).dropped);
}

}  // namespace sinew::internal
