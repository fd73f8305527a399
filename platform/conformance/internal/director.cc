#include "sinew/platform/conformance/internal/director.h"

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/controllers/clip_set.h"
#include "sinew/animation/controllers/slot.h"
#include "sinew/animation/controllers/state_machine.h"
#include "sinew/animation/internal/clip_sections.h"
#include "sinew/platform/conformance/internal/take.h"

namespace sinew::conformance {
namespace {

using internal::ClipSet;
using internal::Slot;
using internal::StateMachine;

constexpr Ticks kLongestFade = kTicksPerSecond / 2;

// Any loaded asset of that type, or 0.
template <typename Asset>
AssetId Pick(const Loader& loader, Dice& dice) {
  AssetId picked = 0;
  int seen = 0;
  loader.ForEach<Asset>([&](AssetId id, const Asset&) {
    if (dice.OneIn(++seen)) picked = id;
  });
  return picked;
}

template <typename T>
const T& Pick(Span<const T> items, Dice& dice) {
  return items[static_cast<size_t>(dice.Below(static_cast<int>(items.size())))];
}

// Flags, weights, speeds, degrees, and what is next to nothing.
Float3 RollParameter(Dice& dice) {
  const Float3 values[] = {{},
                           {1, 0, 0},
                           dice.Signed3(),
                           dice.Signed3() * 2,
                           dice.Signed3() * 4,
                           dice.Signed3() * 256,
                           dice.Denormal3()};
  return values[dice.Below(7)];
}

}  // namespace

Status Director::PlayFrame() {
  SINEW_RETURN_IF_ERROR(SetParameters());
  CommandControllers();
  Place();
  Dress();
  SINEW_RETURN_IF_ERROR(Step());
  RecordStep(actor, recorder);
  RecordControllers();
  return actor.is_pose_due() ? RecordPose() : Status();
}

Status Director::SetParameters() {
  for (const NameHash name : blueprint.parameters()) {
    if (dice.OneIn(20)) SINEW_RETURN_IF_ERROR(actor.SetParameter(name, RollParameter(dice)));
    if (dice.OneIn(40)) SINEW_RETURN_IF_ERROR(actor.Trigger(name));
    if (!dice.OneIn(20)) continue;
    const float bad = dice.NotFinite();
    if (actor.SetParameter(name, bad).ok() || actor.SetParameter(name, {1, 1, bad}).ok()) {
      return {StatusCode::kMismatch, "an actor took a parameter that is not finite"};
    }
    recorder.Add(actor.GetParameter(name));
  }
  return {};
}

void Director::CommandControllers() {
  const Ticks fade = dice.OneIn(4) ? 0 : dice.UpTo(kLongestFade);
  if (const AssetId id = dice.OneIn(25) ? Pick<StateMachine>(loader, dice) : 0) {
    const NameHash state = Pick(loader.Find<StateMachine>(id)->state_names(), dice);
    recorder.Add(actor.ForceState(id, state, fade));
  }
  if (const AssetId slot = dice.OneIn(40) ? Pick<Slot>(loader, dice) : 0) {
    const SlotOptions options = {dice.OneIn(2) ? fade : -1, -1, dice.OneIn(2) ? 1 : 2.75f,
                                 dice.OneIn(4)};
    recorder.Add(actor.Play(slot, Pick<Controller>(loader, dice), options));
  }
  if (dice.OneIn(30)) recorder.Add(actor.Stop(Pick<Slot>(loader, dice), fade));
  if (dice.OneIn(60)) {
    recorder.Add(actor.SetClipSet(dice.OneIn(3) ? 0 : Pick<ClipSet>(loader, dice), fade));
  }
  if (dice.OneIn(30)) recorder.Add(actor.SetTime(Pick<Controller>(loader, dice), 4 * fade));
}

void Director::Place() {
  const Location nearby = Moved(actor.location(), {dice.Signed3() * 2, dice.Signed() * 4});
  const Ticks time = dice.UpTo(kTicksPerSecond);
  if (dice.OneIn(100)) recorder.Add(actor.Teleport(nearby));
  if (dice.OneIn(100)) recorder.Add(actor.SetLocation(nearby));
  if (dice.OneIn(60)) recorder.Add(actor.Warp(nearby, time, scratch));
  if (dice.OneIn(60)) {
    RootMotion motion;
    recorder.Add(actor.Predict(time, scratch, &motion));
    recorder.Add(motion);
  }
}

void Director::Dress() {
  if (!dice.OneIn(30)) return;
  const Skeleton& skeleton = *blueprint.skeleton();
  const int level = dice.OneIn(2) ? 0 : dice.Below(detail_count + 1);
  recorder.Add(actor.SetDetail(level, dice.OneIn(3) ? 3 : 1));
  if (skeleton.joint_count() == 0) return;
  const int joint = dice.Below(skeleton.joint_count());
  recorder.Add(actor.SetJointScale(joint, dice.Signed3() * 2));

  const AssetId mesh = Pick<Mesh>(loader, dice);
  if (mesh == 0) return;
  const NameHash holder = dice.OneIn(3) ? 0 : skeleton.joint_name(joint);
  recorder.Add(dice.OneIn(3) ? actor.Detach(mesh) : actor.Attach(mesh, holder, {dice.Signed3()}));
  recorder.Add(actor.ShowMesh(loader.Find<Mesh>(mesh)->name(), !dice.OneIn(3)));
}

// In one call, or by stages with a sweep, and with changes to the motion and the pose.
Status Director::Step() {
  const Ticks step = RollStep(dice);
  if (!dice.OneIn(4)) return actor.Update(step, scratch);

  SINEW_RETURN_IF_ERROR(actor.Advance(step));
  SINEW_RETURN_IF_ERROR(actor.Move(Then(actor.root_motion(), {{0, 0, 0.01f}, 0.01f})));
  if (const int joints = blueprint.skeleton()->joint_count(); joints != 0) {
    const int joint = dice.Below(joints);
    Matrix world;
    SINEW_RETURN_IF_ERROR(actor.SampleJoint(joint, dice.UpTo(step), scratch, &world));
    recorder.Add(world);
  }
  Pose pose;
  SINEW_RETURN_IF_ERROR(actor.Evaluate(scratch, &pose));
  recorder.Add(pose);
  recorder.Add(pose.SetTransform(0, {dice.Signed3()}));
  return actor.ToModel(pose);
}

Status Director::RecordPose() {
  recorder.AddAll(actor.model());
  if (!dice.OneIn(8)) return {};
  const Box bounds = actor.Bounds();
  recorder.Add(bounds.min), recorder.Add(bounds.max);
  const Channels& channels = blueprint.skeleton()->channels();
  for (int i = channels.pose_shape().transform_count; i < channels.pose_shape().channel_count();
       ++i) {
    recorder.Add(actor.GetValue(channels.name(i)));
  }
  return RecordPalettes();
}

Status Director::RecordPalettes() {
  for (int i = 0; i < actor.mesh_count(); ++i) {
    const ActorMesh shown = actor.mesh(i);
    if (!shown.is_visible) continue;
    SINEW_RETURN_IF_ERROR(palette.resize(shown.mesh->joint_names().size()));
    SINEW_RETURN_IF_ERROR(actor.MakePalette(i, AsFloats(Span<Matrix>(palette))));
    recorder.AddAll(palette);
  }
  return {};
}

void Director::RecordControllers() {
  MachineState state;
  Progress progress;
  recorder.Add(actor.GetState(Pick<StateMachine>(loader, dice), &state));
  recorder.Add(actor.GetProgress(Pick<Controller>(loader, dice), &progress));
  recorder.AddIntegers(state.name, state.time, progress.time, progress.duration, progress.loops,
                       actor.Playing(Pick<Slot>(loader, dice)));
  recorder.Add(state.weight);

  const Animation* clip = loader.Find<Animation>(Pick<Animation>(loader, dice));
  if (clip == nullptr) return;
  const auto& sections = internal::ClipSections::Of(*clip);
  for (const auto& channel : Span(sections.user_channels, sections.user_channel_count)) {
    Float4 value;
    recorder.Add(actor.GetUserChannel(channel.name, &value));
    recorder.Add(value);
  }
}

}  // namespace sinew::conformance
