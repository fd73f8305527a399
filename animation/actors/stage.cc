#include "sinew/animation/actors/stage.h"

#include "sinew/animation/actors/crowd_job.h"
#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/actors/internal/cast.h"
#include "sinew/animation/internal/ranges.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::Cast;
using internal::ScopedIeeeFloats;

constexpr Status kNotOpen = {StatusCode::kFailedPrecondition, "the stage has no scene"};

// Puts a new cast in the place of `cast`, which stays if that fails.
Status Recast(Allocator& allocator, const Loader& loader, AssetId scene, uint64_t seed,
              bool goes_on, Cast*& cast) {
  auto* made = allocator.New<Cast>(allocator, loader);
  if (made == nullptr) return {StatusCode::kOutOfMemory, "out of memory for a scene"};
  const ScopedIeeeFloats ieee;
  const Status status = made->Make(scene, seed);
  if (status.ok()) {
    if (goes_on) made->CarryOver(*cast);
    internal::Swap(made, cast);
  }
  allocator.Delete(made);
  return status;
}

}  // namespace

Status Stage::Open(AssetId scene, uint64_t seed) {
  return Recast(allocator_, loader_, scene, seed, /*goes_on=*/false, cast_);
}

void Stage::Close() { allocator_.Delete(internal::Exchange(cast_, nullptr)); }

Status Stage::Refresh() {
  if (cast_ == nullptr) return kNotOpen;
  bool is_current = cast_->status().ok();
  for (const Actor* actor : actors()) is_current &= actor->status().ok();
  if (is_current) return {};
  return Recast(allocator_, loader_, cast_->scene(), cast_->seed(), /*goes_on=*/true, cast_);
}

Status Stage::Update(Span<const Input> inputs, Ticks step, Span<PoseStorage> scratch) {
  if (scratch.size() < scratch_size()) {
    return {StatusCode::kInvalidArgument, "there is less scratch memory than scratch_size()"};
  }
  // Without its scene, the actors still step, so that their events end.
  const Status driven = Drive(inputs, step);
  const Status updated = CrowdJob{.actors = actors(), .step = step, .scratch = scratch}.Run();
  return driven.ok() ? updated : driven;
}

Status Stage::Drive(Span<const Input> inputs, Ticks step) {
  if (cast_ == nullptr) return kNotOpen;
  if (!internal::IsTime(step)) return internal::kBadTime;
  SINEW_RETURN_IF_ERROR(cast_->status());
  const ScopedIeeeFloats ieee;
  cast_->Drive(inputs, step);
  return {};
}

Span<Actor* const> Stage::actors() const {
  return cast_ != nullptr ? cast_->actors() : Span<Actor* const>();
}

Actor* Stage::FindActor(NameHash name) const {
  return cast_ != nullptr ? cast_->FindActor(name) : nullptr;
}

const Blueprint* Stage::blueprint(size_t actor) const {
  return actor < actors().size() ? &cast_->BlueprintOf(actor) : nullptr;
}

size_t Stage::scratch_size() const { return cast_ != nullptr ? cast_->scratch_size() : 0; }

size_t Stage::snapshot_size() const { return cast_ != nullptr ? cast_->snapshot_size() : 0; }

Status Stage::Save(Span<uint8_t> snapshot) const {
  return cast_ != nullptr ? cast_->Save(snapshot) : kNotOpen;
}

Status Stage::Restore(Span<const uint8_t> snapshot) {
  const ScopedIeeeFloats ieee;
  return cast_ != nullptr ? cast_->Restore(snapshot) : kNotOpen;
}

}  // namespace sinew
