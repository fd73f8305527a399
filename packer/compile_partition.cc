#include "sinew/packer/compile_partition.h"

#include <cmath>
#include <utility>

#include "sinew/packer/link/link.h"
#include "sinew/packer/modules/built_in_modules.h"
#include "sinew/packer/modules/compile_source.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

void ValidateName(const char* what, const std::string& name, Diagnostics& diagnostics) {
  if (name.empty() || name.find('/') != std::string::npos) {
    diagnostics.Error(what + (" " + Quoted(name)), "its name is empty or has a '/'");
  }
}

void ValidatePath(const std::string& path, Diagnostics& diagnostics) {
  if (!IsUtf8(path) || ("/" + path + "/").find("//") != std::string::npos) {
    diagnostics.Error("path " + Quoted(path), "it is not UTF-8, or has an empty part",
                      "Give one such as 'hero' or 'heroes/knight'.");
  }
}

void ValidateSource(const RawSource& source, Diagnostics& diagnostics) {
  if (!Validate(source.skeleton, diagnostics)) return;
  for (const RawAnimation& clip : source.animations) {
    ValidateName("clip", clip.name, diagnostics);
    Validate(clip, source.skeleton, diagnostics);
  }
  for (const RawMesh& mesh : source.meshes) {
    ValidateName("mesh", mesh.name, diagnostics);
    Validate(mesh, source.skeleton, diagnostics);
  }
}

void ValidateSettings(const Settings& settings, Diagnostics& diagnostics) {
  const auto check = [&](const std::string& name, double value) {
    if (!(value > 0 && std::isfinite(value))) diagnostics.Error(name, "it must be above 0");
  };
  check("precision_mm", settings.precision_mm);
  check("value_precision", settings.value_precision);
  for (const JointPrecision& joint : settings.joint_precision) {
    check("the precision of " + Quoted(joint.pattern), joint.precision_mm);
  }
}

std::optional<LinkedPartition> CompileAndLink(const std::string& path, const RawSource& source,
                                              const PartitionOptions& options,
                                              Diagnostics& faults) {
  ValidatePath(path, faults);
  ValidateName("partition", options.name, faults);
  ValidateSettings(options.settings, faults);
  ValidateSource(source, faults);
  if (faults.has_errors()) return std::nullopt;

  const ImportedSource imported = {path, source, [&](const auto&) { return options.settings; }};
  const std::vector<CompiledAsset> assets =
      CompileSource(imported, {BuiltInModules(), options.byte_order}, faults);
  if (faults.has_errors()) return std::nullopt;
  return Link(assets, {options.name, options.byte_order}, faults);
}

}  // namespace

std::optional<std::vector<uint8_t>> CompilePartition(const std::string& path,
                                                     const RawSource& source,
                                                     const PartitionOptions& options,
                                                     Diagnostics& diagnostics) {
  Diagnostics faults;
  std::optional<LinkedPartition> build = CompileAndLink(path, source, options, faults);
  diagnostics.Append(faults);
  if (!build) return std::nullopt;
  return std::move(build->partition.file.bytes);
}

}  // namespace sinew::packer
