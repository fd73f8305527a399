#include "sinew/packer/controllers/internal/asset_builder.h"

#include <algorithm>

#include "sinew/base/hash/name.h"
#include "sinew/packer/controllers/internal/conditions.h"
#include "sinew/packer/controllers/internal/fields.h"

namespace sinew::packer::controllers {

uint64_t AssetBuilder::AddParameter(const JsonValue& name) {
  if (name.is_null()) return sinew::internal::kNone;
  CheckParameterName(name.string, name, faults_);
  return AddParameter(name.string);
}

sinew::internal::Value AssetBuilder::AddValue(const JsonValue& number_or_name, double otherwise) {
  if (number_or_name.kind != JsonValue::Kind::kString)
    return {.constant = NumberOr(number_or_name, otherwise)};
  for (const double value : {0.0, 1.0, otherwise}) NoteValue(number_or_name.string, value);
  return {.parameter = AddParameter(number_or_name)};
}

void AssetBuilder::NoteValue(const std::string& parameter, double value) {
  std::vector<double>& range = context_.notes.series["range of " + parameter];
  if (range.empty()) range = {value, value};
  range = {std::min(range[0], value), std::max(range[1], value)};
}

void AssetBuilder::NoteVector(const std::string& parameter) {
  std::vector<std::string>& vectors = context_.notes.names["vectors"];
  if (std::ranges::count(vectors, parameter) == 0) vectors.push_back(parameter);
}

void AssetBuilder::WriteHashes(const std::vector<std::string>& names, AssetWriter& writer) {
  std::vector<NameHash> hashes(names.size());
  std::ranges::transform(names, hashes.begin(),
                         [](const std::string& name) { return HashName(name); });
  writer.Array(hashes);
}

uint64_t AssetBuilder::IndexOf(const std::string& name) {
  const auto [entry, is_new] = indices_.emplace(name, parameters_.size());
  if (is_new) parameters_.push_back(name);
  return entry->second;
}

}  // namespace sinew::packer::controllers
