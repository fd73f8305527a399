#include "sinew/packer/compile_partition.h"

#include <cmath>
#include <set>
#include <utility>

#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/link/link.h"
#include "sinew/packer/pipeline/compiled_project.h"
#include "sinew/packer/project/project.h"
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

Project MakeProject(std::span<const SourceInMemory> sources, const PartitionOptions& options,
                    std::span<const Module> modules, Diagnostics& faults) {
  Settings settings = options.settings;
  settings.channels.clear();
  Project project = ProjectInMemory(options.project, std::move(settings), modules, faults);
  std::set<std::string> paths;
  for (const auto& [path, raw] : sources) {
    ValidatePath(path, faults);
    ValidateSource(raw, faults);
    if (!paths.insert(path).second) faults.Error("path " + Quoted(path), "two sources have it");
    project.Add({.path = path, .raw = &raw});
  }
  return project;
}

std::optional<LinkedPartition> CompileAndLink(std::span<const SourceInMemory> sources,
                                              const PartitionOptions& options,
                                              Diagnostics& faults) {
  const CompileOptions compile = {BuiltInModules(), options.byte_order};
  Project described = MakeProject(sources, options, compile.modules, faults);
  ValidateName("partition", options.name, faults);
  ValidateSettings(options.settings, faults);
  if (faults.has_errors()) return std::nullopt;

  TypeRegistry types;
  for (const Module& module : compile.modules) {
    // A type that finds no room is reported where it is used.
    for (const AssetCompiler& compiler : module) static_cast<void>(types.Add(*compiler.type));
  }
  Cache none("", 0);
  ObjectStore store(none, Digest(), SerialFor, nullptr);
  CompiledProject project(std::move(described), compile, types, store);
  project.CompileAll(faults);
  // This reports cycles, whose definitions have not been compiled.
  const std::vector<uint32_t> all = OrderAssets(project.graph(), faults);
  if (faults.has_errors()) return std::nullopt;
  const std::optional<std::vector<CompiledAsset>> assets = project.Fetch(all);
  if (assets) return Link(*assets, {options.name, options.byte_order}, faults);
  faults.Error("", "the sources changed while they were compiled");
  return std::nullopt;
}

}  // namespace

std::optional<std::vector<uint8_t>> CompilePartition(const std::string& path,
                                                     const RawSource& source,
                                                     const PartitionOptions& options,
                                                     Diagnostics& diagnostics) {
  const SourceInMemory sources[] = {{path, source}};
  return CompilePartition(sources, options, diagnostics);
}

std::optional<std::vector<uint8_t>> CompilePartition(std::span<const SourceInMemory> sources,
                                                     const PartitionOptions& options,
                                                     Diagnostics& diagnostics) {
  Diagnostics faults;
  std::optional<LinkedPartition> build = CompileAndLink(sources, options, faults);
  diagnostics.Append(faults);
  if (!build) return std::nullopt;
  return std::move(build->partition.file.bytes);
}

}  // namespace sinew::packer
