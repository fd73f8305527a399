#include "sinew/animation/actors/blueprint.h"

#include "sinew/animation/actors/internal/binding.h"

namespace sinew {

Blueprint::~Blueprint() { allocator_.Delete(binding_); }

Status Blueprint::Bind(const BlueprintOptions& options) {
  auto* binding = allocator_.New<internal::Binding>(allocator_, loader_);
  if (binding == nullptr) return {StatusCode::kOutOfMemory, "out of memory for a blueprint"};
  const Status status = binding->Make(options);
  if (status.ok()) {
    internal::Swap(binding, binding_);
    ++bindings_made_;
  }
  allocator_.Delete(binding);
  return status;
}

Status Blueprint::Refresh() {
  return binding_ == nullptr || status().ok() ? status() : Bind(binding_->options());
}

Status Blueprint::status() const {
  if (binding_ == nullptr) return {StatusCode::kFailedPrecondition, "the blueprint is not bound"};
  return binding_->status();
}

const Skeleton* Blueprint::skeleton() const {
  return status().ok() ? &binding_->skeleton() : nullptr;
}

const Character* Blueprint::character() const {
  return status().ok() ? binding_->character() : nullptr;
}

Span<const NameHash> Blueprint::parameters() const {
  return binding_ != nullptr ? binding_->parameters() : Span<const NameHash>();
}

size_t Blueprint::scratch_size() const {
  return binding_ != nullptr ? binding_->scratch_size() : 0;
}

}  // namespace sinew
