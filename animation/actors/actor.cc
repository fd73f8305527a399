// An actor's life, its frame, its parameters and its place.

#include "sinew/animation/actors/actor.h"

#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/actors/internal/correcting.h"
#include "sinew/animation/actors/internal/stepping.h"
#include "sinew/animation/controllers/flatten.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::ActorBlock;
using internal::kBadTime;
using internal::ScopedIeeeFloats;

constexpr Status Invalid(const char* message) { return {StatusCode::kInvalidArgument, message}; }
constexpr Status kBadLocation =
    Invalid("the location is not finite, or its rotation is not of unit length");
constexpr Status kNoParameter = {StatusCode::kNotFound, "the actor has no such parameter"};

// Null if there is none. It needs no asset.
internal::Parameter* FindParameter(const ActorBlock* block, NameHash name) {
  if (block == nullptr) return nullptr;
  const size_t count = block->layout.parameter_count;
  const size_t index = internal::FindParameter({block->parameter_names, count}, name);
  return index < count ? &block->state().parameters()[index] : nullptr;
}

// What is tiny becomes 0, as it would for a game that flushes denormals.
float Tamed(float number) {
  return Abs(number) < 1e-20f ? 0
                              : Clamp(number, -internal::kLargestNumber, internal::kLargestNumber);
}

Status AdvanceBlock(ActorBlock* block, Ticks step) {
  if (!internal::IsTime(step)) return kBadTime;
  if (const Status status = ActorBlock::Ready(block); !status.ok()) {
    if (block != nullptr) StandStill(block->state());
    return status;
  }
  if (block->layout.sweeps) {
    __builtin_memcpy(block->bytes_before, block->bytes, block->layout.hidden);
    block->can_sweep = true;
    block->has_jumped = false;
  }
  TakeStep(*block, block->state(), step);
  return {};
}

bool IsPoseDue(const internal::ActorHeader& header) {
  // The first step always makes one, so that no actor is seen at rest.
  return header.interval == 1 || header.steps <= 1 ||
         (header.steps + header.seed) % header.interval == 0;
}

Status PoseIfDue(ActorBlock& block, Span<PoseStorage> scratch) {
  if (!IsPoseDue(block.header())) return {};
  const ConstPose shown = block.Evaluate(scratch);
  if (block.binding->correctors().empty()) {
    block.ToModel(shown);
    return {};
  }
  const Pose pose(shown.shape(), scratch);
  SINEW_RETURN_IF_ERROR(pose.CopyFrom(shown));
  internal::Correct(block, pose, scratch);
  return {};
}

}  // namespace

Actor::Actor(Actor&& other) noexcept : block_(internal::Exchange(other.block_, nullptr)) {}

Actor& Actor::operator=(Actor&& other) noexcept {
  ActorBlock::Free(internal::Exchange(block_, internal::Exchange(other.block_, nullptr)));
  return *this;
}

Status Actor::Create(const Blueprint& blueprint, Allocator& allocator, uint64_t seed) {
  const ScopedIeeeFloats ieee;
  ActorBlock* block = nullptr;
  SINEW_RETURN_IF_ERROR(ActorBlock::Make(blueprint, allocator, seed, &block));
  block->SetUp();
  ActorBlock::Free(internal::Exchange(block_, block));
  return {};
}

void Actor::Destroy() { ActorBlock::Free(internal::Exchange(block_, nullptr)); }

Status Actor::Refresh() {
  if (block_ == nullptr || status().ok()) return ActorBlock::Ready(block_);
  const ScopedIeeeFloats ieee;
  ActorBlock* block = nullptr;
  SINEW_RETURN_IF_ERROR(ActorBlock::Make(*block_->blueprint, *block_->allocator, 0, &block));
  block->CarryOver(*block_);
  ActorBlock::Free(internal::Exchange(block_, block));
  return {};
}

Status Actor::status() const { return ActorBlock::StatusOf(block_); }

Status Actor::Update(Ticks step, Span<PoseStorage> scratch) {
  const ScopedIeeeFloats ieee;
  if (ActorBlock::Ready(block_).ok()) SINEW_RETURN_IF_ERROR(block_->Check(scratch));
  SINEW_RETURN_IF_ERROR(AdvanceBlock(block_, step));
  internal::ActorHeader& header = block_->header();
  if (header.stays == 0) header.location = Moved(header.location, header.motion);
  return PoseIfDue(*block_, scratch);
}

Status Actor::UpdatePose(Span<PoseStorage> scratch) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  SINEW_RETURN_IF_ERROR(block_->Check(scratch));
  const ScopedIeeeFloats ieee;
  return PoseIfDue(*block_, scratch);
}

Status Actor::Advance(Ticks step) {
  const ScopedIeeeFloats ieee;
  return AdvanceBlock(block_, step);
}

RootMotion Actor::root_motion() const {
  return block_ != nullptr ? block_->header().motion : RootMotion();
}

Span<const Event> Actor::events() const {
  if (block_ == nullptr) return {};
  return block_->state().events().first(block_->header().events.reported);
}

uint32_t Actor::lost_events() const { return block_ != nullptr ? block_->header().events.lost : 0; }

Status Actor::Move(const RootMotion& motion) {
  if (!internal::IsFinite(motion)) return Invalid("the motion is not finite");
  return SetLocation(Moved(location(), motion));
}

Status Actor::Evaluate(Span<PoseStorage> scratch, Pose* pose) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  SINEW_RETURN_IF_ERROR(block_->Check(scratch));
  if (pose == nullptr) return Invalid("Evaluate() needs a pose to point at its result");
  const ScopedIeeeFloats ieee;
  *pose = Pose(block_->layout.shape, scratch);
  return pose->CopyFrom(block_->Evaluate(scratch));
}

Status Actor::ToModel(ConstPose pose) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  SINEW_RETURN_IF_ERROR(block_->Check(pose));
  block_->ToModel(pose);
  return {};
}

Status Actor::SetParameter(NameHash name, float value) { return SetParameter(name, {value, 0, 0}); }

Status Actor::SetParameter(NameHash name, Float3 value) {
  internal::Parameter* parameter = FindParameter(block_, name);
  if (parameter == nullptr) return block_ == nullptr ? status() : kNoParameter;
  if (!IsFinite(value)) return Invalid("the parameter's value is not finite");
  parameter->value = {Tamed(value.x), Tamed(value.y), Tamed(value.z)};
  return {};
}

Float3 Actor::GetParameter(NameHash name) const {
  const internal::Parameter* parameter = FindParameter(block_, name);
  return parameter != nullptr ? parameter->value : Float3();
}

Status Actor::Trigger(NameHash name) {
  internal::Parameter* parameter = FindParameter(block_, name);
  if (parameter == nullptr) return block_ == nullptr ? status() : kNoParameter;
  parameter->trigger = internal::Parameter::kPending;
  parameter->trigger_age = 0;
  block_->header().has_triggers = 1;
  return {};
}

Location Actor::location() const {
  return block_ != nullptr ? block_->header().location : Location();
}

Status Actor::SetLocation(const Location& location) {
  if (block_ == nullptr) return status();
  if (!internal::IsSound(location)) return kBadLocation;
  block_->header().location = location;
  return {};
}

Status Actor::Carry(const Location& location) {
  if (block_ == nullptr) return status();
  if (!internal::IsSound(location)) return kBadLocation;
  const ScopedIeeeFloats ieee;
  internal::Carry(block_->state(), location);
  block_->has_jumped = true;
  return {};
}

Status Actor::Teleport(const Location& location) {
  SINEW_RETURN_IF_ERROR(Carry(location));
  block_->header().warp = {};
  for (GroundQuery& query : ground_queries()) query.has_ground = 0;
  return {};
}

Status Actor::Predict(Ticks time, Span<PoseStorage> scratch, RootMotion* motion) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  SINEW_RETURN_IF_ERROR(block_->Check(scratch));
  if (!internal::IsTime(time)) return kBadTime;
  if (motion == nullptr) return Invalid("Predict() needs a motion to write");
  const ScopedIeeeFloats ieee;
  *motion = PredictMotion(*block_, time, scratch);
  return {};
}

Status Actor::Warp(const Location& target, Ticks time, Span<PoseStorage> scratch) {
  if (!internal::IsSound(target)) return kBadLocation;
  RootMotion remaining;
  SINEW_RETURN_IF_ERROR(Predict(time, scratch, &remaining));
  block_->header().warp =
      time == 0 ? internal::ActorWarp() : internal::ActorWarp{time, target, remaining};
  return {};
}

Status Actor::SampleJoint(int joint, Ticks time, Span<PoseStorage> scratch, Matrix* world) {
  SINEW_RETURN_IF_ERROR(ActorBlock::Ready(block_));
  SINEW_RETURN_IF_ERROR(block_->Check(scratch));
  if (!block_->can_sweep) {
    return {
        StatusCode::kFailedPrecondition,
        "SampleJoint() needs BlueprintOptions::sweeps, and a step since the controllers changed"};
  }
  const Ticks start = internal::ActorState(block_->layout, block_->bytes_before).header().clock;
  if (time < 0 || time > block_->header().clock - start)
    return Invalid("the time is not within the last step");
  if (static_cast<uint32_t>(joint) >= block_->layout.joint_count || world == nullptr) {
    return Invalid("SampleJoint() needs a joint of the skeleton, and a matrix to write");
  }
  const ScopedIeeeFloats ieee;
  *world = SweepJoint(*block_, joint, time, scratch);
  return {};
}

Status Actor::SetDetail(int level, int interval) {
  if (block_ == nullptr) return status();
  if (static_cast<uint32_t>(level) > block_->layout.level_count || interval < 1 ||
      static_cast<uint32_t>(interval) > internal::ActorHeader::kLongestInterval) {
    return Invalid("the blueprint has no such level, or the interval is not from 1 to 1,000");
  }
  block_->header().level = static_cast<uint16_t>(level);
  block_->header().interval = static_cast<uint16_t>(interval);
  return {};
}

bool Actor::is_pose_due() const { return block_ != nullptr && IsPoseDue(block_->header()); }

}  // namespace sinew
