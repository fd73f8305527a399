#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/controllers/evaluate.h"
#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/jobs/internal/local_to_model_kernel.h"

namespace sinew::internal {

void ActorBlock::MakePose(Graph& graph, Pose pose, Span<PoseStorage> scratch) const {
  const ConstPose& rest = binding->skeleton().rest_pose();
  if (binding->nodes().empty()) return static_cast<void>(pose.CopyFrom(rest));
  EvaluatePose({binding->nodes().data(), &graph}, rest, PoseAccess::MutableData(pose),
               reinterpret_cast<float*>(scratch.data() + layout.shape.storage_size()));
}

ConstPose ActorBlock::Evaluate(Span<PoseStorage> scratch) const {
  Graph graph = StartedGraph();
  if (!layout.keeps_poses) {
    const Pose pose(layout.shape, scratch);
    MakePose(graph, pose, scratch);
    return pose;
  }
  const ShownPoses shown = state().shown();
  const Pose pose = shown.Next(graph.clock);
  MakePose(graph, pose, scratch);
  shown.HideCut(graph.clock, pose);
  return pose;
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
