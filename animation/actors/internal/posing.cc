#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/controllers/evaluate.h"
#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/jobs/internal/local_to_model_kernel.h"
#include "sinew/animation/jobs/retarget_job.h"

namespace sinew::internal {

void ActorBlock::MakePose(Graph& graph, Pose pose, Span<PoseStorage> scratch) const {
  if (binding->nodes().empty()) {
    return static_cast<void>(pose.CopyFrom(binding->skeleton().rest_pose()));
  }
  const Use root = {binding->nodes().data(), &graph};
  const ConstPose& rest = binding->played_rest();
  float* spare = reinterpret_cast<float*>(scratch.data() + layout.shape.storage_size());
  if (binding->retargeter() == nullptr) {
    return EvaluatePose(root, rest, PoseAccess::MutableData(pose), spare);
  }
  EvaluatePose(root, rest, spare, spare + rest.shape().storage_size() * kBlockLanes);
  static_cast<void>(
      RetargetJob{binding->retargeter(), PoseAccess::View(rest.shape(), spare), pose}.Run());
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
