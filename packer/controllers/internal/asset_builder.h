#ifndef SINEW_PACKER_CONTROLLERS_INTERNAL_ASSET_BUILDER_H_
#define SINEW_PACKER_CONTROLLERS_INTERNAL_ASSET_BUILDER_H_

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sinew/animation/controllers/composite.h"
#include "sinew/packer/controllers/internal/faults.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/modules/module.h"

namespace sinew::packer::controllers {

// What the builders of controllers and of transformations share: records that name parameters by
// index, after a start that is the same for all the types of a family.
class AssetBuilder {
 public:
  const Faults& faults() const { return faults_; }

  // Gives an index for a record, which is kNone for a key that is not given.
  uint64_t AddParameter(const JsonValue& name);
  // For a name that is known to be sound.
  virtual uint64_t AddParameter(const std::string& name) { return IndexOf(name); }
  sinew::internal::Value AddValue(const JsonValue& number_or_name, double otherwise);

  // For an editor's sliders: the parameter does something at this value, or is a vector.
  void NoteValue(const std::string& parameter, double value);
  void NoteVector(const std::string& parameter);

  // The asset's bytes, unless there was an error. `write_records` adds those of the type.
  AssetBytes Finish(auto write_records) {
    AssetWriter writer(context_.byte_order);
    if (!WriteStart(writer)) return std::nullopt;
    write_records(writer);
    return writer.Finish();
  }

 protected:
  AssetBuilder(const Definition& definition, const CompileContext& context)
      : definition_(definition), context_(context), faults_(context.diagnostics) {}
  ~AssetBuilder() = default;

  static void WriteHashes(const std::vector<std::string>& names, AssetWriter& writer);

  uint64_t IndexOf(const std::string& name);
  const std::vector<std::string>& parameters() const { return parameters_; }  // By index.

  const Definition& definition_;
  const CompileContext& context_;
  Faults faults_;

 private:
  // False if there was an error.
  virtual bool WriteStart(AssetWriter& writer) = 0;

  std::vector<std::string> parameters_;
  std::map<std::string, uint64_t> indices_;
};

// Writes one record, as ReadRecord() reads it.
template <typename Record>
void WriteRecord(const Record& record, AssetWriter& writer) {
  writer.Array(Span<const Record>(&record, 1));
}

}  // namespace sinew::packer::controllers

#endif  // SINEW_PACKER_CONTROLLERS_INTERNAL_ASSET_BUILDER_H_
