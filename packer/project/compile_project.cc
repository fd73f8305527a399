#include "sinew/packer/project/compile_project.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "sinew/packer/import/import.h"
#include "sinew/packer/support/pattern.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

// Which keys of the project files have matched something.
struct Matches {
  std::set<size_t> sources;  // Both hold places in Adjustments::all().
  std::set<size_t> clips;
  std::set<std::string> joint_patterns;
};

struct SourceResult {
  std::vector<CompiledAsset> assets;
  Matches matches;
  Diagnostics diagnostics;
};

std::optional<RawSource> ReadAndImport(const Source& source, const ImportSettings& settings,
                                       Diagnostics& diagnostics) {
  const std::optional<std::string> bytes = source.read(diagnostics);
  if (!bytes) return std::nullopt;
  const auto depth = static_cast<int>(std::ranges::count(source.path, '/'));
  return Import({source.file, *bytes, source.read_side_file, depth}, settings, diagnostics);
}

void MatchJoints(const Settings& settings, const RawSkeleton& skeleton, Matches& matches) {
  for (const JointPrecision& rule : settings.joint_precision) {
    const auto is_match = [&](const RawJoint& joint) {
      return MatchesName(rule.pattern, joint.name);
    };
    if (std::ranges::any_of(skeleton.joints, is_match)) matches.joint_patterns.insert(rule.pattern);
  }
}

SourceResult ImportAndCompile(const Source& source, const Adjustments& adjustments,
                              const CompileOptions& options) {
  SourceResult result = {.diagnostics = Diagnostics(source.file)};
  Matches& matches = result.matches;
  Settings source_settings = source.settings;
  for (const size_t i : adjustments.Matching(source.path)) {
    adjustments.all()[i].change.ApplyTo(source_settings);
    matches.sources.insert(i);
  }
  const std::optional<RawSource> raw =
      ReadAndImport(source, source_settings.import, result.diagnostics);
  if (!raw) return result;

  const auto settings_for = [&](const std::string& path) {
    Settings settings = source_settings;
    for (const size_t i : adjustments.Matching(path)) {
      // A `**` that matches the source too must not undo the source's own entry.
      if (matches.sources.contains(i)) continue;
      adjustments.all()[i].change.ApplyTo(settings);
      matches.clips.insert(i);
    }
    MatchJoints(settings, raw->skeleton, matches);
    return settings;
  };
  result.assets = CompileSource({source.path, *raw, settings_for}, options, result.diagnostics);
  for (CompiledAsset& asset : result.assets) asset.file = source.file;
  return result;
}

// A key that matches nothing is usually a slip. A pattern may just have nothing to match yet.
void ReportIdleKeys(const Project& project, const Matches& matches, Diagnostics& diagnostics) {
  const auto report = [&](Severity severity, const KeyPlace& at, const char* cause,
                          const char* fix) {
    diagnostics.Add({severity, at.file, std::to_string(at.line), Quoted(at.key) + cause, fix});
  };
  for (size_t i = 0; i < project.adjustments.all().size(); ++i) {
    const Adjustment& entry = project.adjustments.all()[i];
    if (matches.sources.contains(i)) continue;
    if (!matches.clips.contains(i)) {
      report(entry.is_exact() ? Severity::kError : Severity::kWarning, entry.place,
             " matches no source and no clip",
             "A source is its file's name with no extension, and a clip is SOURCE/CLIP.");
    } else if (entry.change.needs_a_source()) {
      report(Severity::kError, entry.place,
             " matches clips, but 'scale' and 'bvh_positions' are for a whole source",
             "Move them to the source's entry.");
    }
  }
  for (const KeyPlace& pattern : project.joint_patterns) {
    if (matches.joint_patterns.contains(pattern.key)) continue;
    report(Severity::kWarning, pattern, " matches no joint of any clip",
           "`sinew sample` lists a skeleton's joints.");
  }
}

}  // namespace

std::optional<std::vector<CompiledAsset>> CompileProject(const Project& project,
                                                         const CompileOptions& options,
                                                         Diagnostics& diagnostics) {
  std::vector<SourceResult> results(project.sources.size());
  options.parallel_for(results.size(), [&](size_t i) {
    results[i] = ImportAndCompile(project.sources[i], project.adjustments, options);
  });

  std::vector<CompiledAsset> assets;
  Matches matches;
  Diagnostics faults;
  for (SourceResult& result : results) {
    std::ranges::move(result.assets, std::back_inserter(assets));
    matches.sources.merge(result.matches.sources);
    matches.clips.merge(result.matches.clips);
    matches.joint_patterns.merge(result.matches.joint_patterns);
    faults.Append(result.diagnostics);
  }
  // The clips of a source that failed are unknown, so their keys can't be judged.
  if (!faults.has_errors()) ReportIdleKeys(project, matches, faults);
  diagnostics.Append(faults);
  if (faults.has_errors()) return std::nullopt;
  return assets;
}

}  // namespace sinew::packer
