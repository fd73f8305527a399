#include "sinew/packer/transformations/corrector_builder.h"

#include <cstddef>
#include <utility>

#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/assets/joint_checks.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::transformations {

using sinew::internal::Corrector;

std::vector<Field> WithCommonFields(std::vector<Field> fields) {
  fields.push_back(
      controllers::NumberOrParameter("weight", "From 0 to 1, or a parameter. Default: 1.", 0, 1));
  fields.push_back({.name = "skeleton",
                    .kind = FieldKind::kSource,
                    .help = "A skeleton that it is for. Only the packer reads it.",
                    .asset_type = Skeleton::kTypeName});
  return fields;
}

Field VectorOrParameter(std::string name, std::string help) {
  return {.name = std::move(name), .kind = FieldKind::kVectorOrText, .help = std::move(help)};
}

Field Direction(std::string name, std::string help) {
  return ListOf(controllers::Number(std::move(name), std::move(help)));
}

Field Space(std::string name, std::string help) {
  return controllers::Choice(std::move(name), std::move(help), {"model", "world"});
}

CorrectorBuilder::CorrectorBuilder(const Definition& definition, const CompileContext& context)
    : AssetBuilder(definition, context) {
  const JsonValue& path = definition.fields["skeleton"];
  if (!path.is_null()) skeleton_ = &definition.sources.at(path.string).raw->skeleton;
}

uint64_t CorrectorBuilder::AddJoint(const std::string& name, const JsonValue& at) {
  joints_.push_back(name);
  if (joints_.size() == Corrector::kMaxJoints + 1) {
    faults_.Error(at, "a transformation may name " + Counted(Corrector::kMaxJoints, "joint"),
                  "Split it into several.");
  }
  if (skeleton_ != nullptr) {
    for (const Misfit& misfit :
         FindMisfits({{"joints", {name}}}, *skeleton_, definition_.fields["skeleton"].string)) {
      faults_.Error(at, misfit.cause, misfit.fix);
    }
  }
  return joints_.size() - 1;
}

void CorrectorBuilder::RequireBelow(uint64_t joint, uint64_t ancestor, const JsonValue& at) {
  const std::vector<std::string> pair = {joints_[joint], joints_[ancestor]};
  exports_["chains"].insert(exports_["chains"].end(), pair.begin(), pair.end());
  if (skeleton_ == nullptr || faults_.any()) return;
  for (const Misfit& misfit :
       FindMisfits({{"chains", pair}}, *skeleton_, definition_.fields["skeleton"].string)) {
    faults_.Error(at, misfit.cause, misfit.fix);
  }
}

sinew::internal::VectorValue CorrectorBuilder::AddVector(const JsonValue& numbers_or_name,
                                                         const JsonValue& space, Float3 otherwise) {
  sinew::internal::VectorValue value = {.is_in_world = space.string == "world"};
  if (numbers_or_name.kind == JsonValue::Kind::kString) {
    value.parameter = AddParameter(numbers_or_name);
    exports_["vectors"].push_back(numbers_or_name.string);
    if (numbers_or_name.key == "target") exports_["targets"].push_back(numbers_or_name.string);
  } else {
    CopyVector(numbers_or_name, otherwise, value.constant);
  }
  return value;
}

void CorrectorBuilder::CopyVector(const JsonValue& numbers, Float3 otherwise,
                                  double (&result)[3]) const {
  const float defaults[] = {otherwise.x, otherwise.y, otherwise.z};
  const bool is_given = numbers.children.size() == 3;
  for (size_t i = 0; i < 3; ++i) result[i] = is_given ? numbers.children[i].number : defaults[i];
  if (is_given != !numbers.is_null() || !sinew::internal::AreWithinRange(result)) {
    faults_.Error(numbers, Quoted(numbers.key) + " needs three numbers, each up to 1e9",
                  "Write [x, y, z].");
  }
}

bool CorrectorBuilder::WriteStart(AssetWriter& writer) {
  const sinew::internal::Value weight = AddValue(definition_.fields["weight"], 1);
  if (faults_.any()) return false;
  context_.notes.exports = exports_;
  context_.notes.exports["joints"] = joints_;
  context_.notes.exports["parameters"] = context_.notes.names["parameters"] = parameters();

  writer << static_cast<uint32_t>(joints_.size()) << static_cast<uint32_t>(parameters().size());
  WriteHashes(joints_, writer);
  WriteHashes(parameters(), writer);
  controllers::WriteRecord(weight, writer);
  return true;
}

}  // namespace sinew::packer::transformations
