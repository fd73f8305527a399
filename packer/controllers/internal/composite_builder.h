#ifndef SINEW_PACKER_CONTROLLERS_INTERNAL_COMPOSITE_BUILDER_H_
#define SINEW_PACKER_CONTROLLERS_INTERNAL_COMPOSITE_BUILDER_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "sinew/animation/controllers/composite.h"
#include "sinew/packer/controllers/internal/faults.h"
#include "sinew/packer/controllers/internal/summary.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/modules/module.h"

namespace sinew::packer::controllers {

// The tool half of sinew::internal::Composite. It gathers a controller's children, masks and
// parameters, checks that they fit together, and writes the start that all types share.
class CompositeBuilder {
 public:
  CompositeBuilder(const Definition& definition, const CompileContext& context)
      : definition_(definition), context_(context), faults_(context.diagnostics) {}

  const Faults& faults() const { return faults_; }
  // `moves`, `loops` and `is_endless` depend on the type, and are for its compiler to set.
  Summary& summary() { return summary_; }

  // `may_add` lets an additive child follow a first one that is not.
  Summary AddChild(const JsonValue& path, bool may_add = false);

  // These give an index for a record, which is kNone for a key that is not given.
  uint64_t AddMask(const JsonValue& path);
  uint64_t AddParameter(const JsonValue& name);
  uint64_t AddTrigger(const JsonValue& name);
  // For a name that is known to be sound.
  uint64_t AddParameter(const std::string& name);

  sinew::internal::Value AddValue(const JsonValue& number_or_name, double otherwise);

  // The asset's bytes, unless there was an error. `write_records` adds those of the type.
  AssetBytes Finish(auto write_records) {
    AssetWriter writer(context_.byte_order);
    if (!WriteStart(writer)) return std::nullopt;
    write_records(writer);
    return writer.Finish();
  }

 private:
  void CheckChannels(const JsonValue& path, const Summary& part);
  void CheckLimits() const;
  uint64_t IndexOf(const std::string& name);
  bool WriteStart(AssetWriter& writer) const;

  const Definition& definition_;
  const CompileContext& context_;
  Faults faults_;
  Summary summary_;
  std::string first_child_, first_with_channels_;  // Paths, for messages.

  std::vector<AssetId> children_, masks_;
  std::vector<std::string> names_;
  std::map<std::string, uint64_t> name_indices_;
};

// Writes one record, as Composite::ReadRecord() reads it.
template <typename Record>
void WriteRecord(const Record& record, AssetWriter& writer) {
  writer.Array(Span<const Record>(&record, 1));
}

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_INTERNAL_COMPOSITE_BUILDER_H_
