#ifndef SINEW_PACKER_TRANSFORMATIONS_CORRECTOR_BUILDER_H_
#define SINEW_PACKER_TRANSFORMATIONS_CORRECTOR_BUILDER_H_

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/animation/transformations/corrector.h"
#include "sinew/packer/controllers/internal/asset_builder.h"
#include "sinew/packer/controllers/internal/faults.h"
#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/modules/module.h"

namespace sinew::packer::transformations {

// Adds the keys that every type has: `weight`, and the `skeleton` to check joints against.
std::vector<Field> WithCommonFields(std::vector<Field> fields);
Field VectorOrParameter(std::string name, std::string help);
Field Direction(std::string name, std::string help);  // Three numbers.
// "model" or "world".
Field Space(std::string name, std::string help);

// The tool half of sinew::internal::Corrector. It gathers a transformation's joints and parameters,
// and writes the start that all types share.
class CorrectorBuilder final : public controllers::AssetBuilder {
 public:
  CorrectorBuilder(const Definition& definition, const CompileContext& context);

  // Null unless the definition names one.
  const RawSkeleton* skeleton() const { return skeleton_; }

  // Each gives the joint's index in Correction::joints. `at` is for a message's line.
  uint64_t AddJoint(const JsonValue& name) { return AddJoint(name.string, name); }
  uint64_t AddJoint(const std::string& name, const JsonValue& at);
  // Says that one of those joints must be a descendant of another.
  void RequireBelow(uint64_t joint, uint64_t ancestor, const JsonValue& at);

  // Its parameter is exported among the "vectors", and for a key `target` among the "targets" too.
  sinew::internal::VectorValue AddVector(const JsonValue& numbers_or_name, const JsonValue& space,
                                         Float3 otherwise = {});
  // For a key made with Direction().
  void CopyVector(const JsonValue& numbers, Float3 otherwise, double (&result)[3]) const;

 private:
  bool WriteStart(AssetWriter& writer) override;

  const RawSkeleton* skeleton_ = nullptr;
  std::vector<std::string> joints_;
  Exports exports_;
};

}  // namespace sinew::packer::transformations

#endif  // SINEW_PACKER_TRANSFORMATIONS_CORRECTOR_BUILDER_H_
