#ifndef SINEW_PACKER_CONTROLLERS_INTERNAL_COMPOSITE_BUILDER_H_
#define SINEW_PACKER_CONTROLLERS_INTERNAL_COMPOSITE_BUILDER_H_

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/animation/controllers/composite.h"
#include "sinew/packer/controllers/internal/asset_builder.h"
#include "sinew/packer/controllers/internal/summary.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/modules/module.h"

namespace sinew::packer::controllers {

// The tool half of sinew::internal::Composite. It gathers a controller's children, masks and
// parameters, checks that they fit together, and writes the start that all types share.
class CompositeBuilder final : public AssetBuilder {
 public:
  CompositeBuilder(const Definition& definition, const CompileContext& context)
      : AssetBuilder(definition, context) {}

  // `moves`, `loops` and `is_endless` depend on the type, and are for its compiler to set.
  Summary& summary() { return summary_; }

  // `may_add` lets an additive child follow a first one that is not.
  Summary AddChild(const JsonValue& path, bool may_add = false);

  // These give an index for a record, which is kNone for a key that is not given.
  uint64_t AddMask(const JsonValue& path);
  uint64_t AddTrigger(const JsonValue& name);

  using AssetBuilder::AddParameter;
  uint64_t AddParameter(const std::string& name) override;

 private:
  void CheckChannels(const JsonValue& path, const Summary& part);
  void CheckLimits() const;
  bool WriteStart(AssetWriter& writer) override;

  Summary summary_;
  std::string first_child_, first_with_channels_;  // Paths, for messages.
  std::vector<AssetId> children_, masks_;
};

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_INTERNAL_COMPOSITE_BUILDER_H_
