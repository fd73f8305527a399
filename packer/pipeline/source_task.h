#ifndef SINEW_PACKER_PIPELINE_SOURCE_TASK_H_
#define SINEW_PACKER_PIPELINE_SOURCE_TASK_H_

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/modules/compile_source.h"
#include "sinew/packer/pipeline/task.h"
#include "sinew/packer/project/project.h"
#include "sinew/packer/raw/channel_set.h"

// Their arguments must outlive these tasks.
namespace sinew::packer {

struct KnownChannels {
  ChannelSet set;
  Digest digest;
};

// For a recipe. Zero if there is no binding.
inline Digest DigestOfBinding(const KnownChannels* binding) {
  return binding != nullptr ? binding->digest : Digest();
}

struct LoadedSource {
  std::shared_ptr<const RawSource> raw;  // Null if it failed.
  std::set<std::string> tidy_patterns;   // The ids of those that matched something.
};

// Imports a source from its file's bytes, tidies it, and binds it if `binding` is not null.
LoadedSource LoadSource(const Source& source, const Settings& settings,
                        const KnownChannels* binding, std::string_view bytes,
                        const ReadSideFile& read_side_file, Diagnostics& diagnostics);

// Imports and compiles a source, or reads the object that `sinew compile` made of it. `binding` is
// what its `import.channels` names, or null.
Task SourceTask(const Project& project, const Source& source, Settings settings,
                const KnownChannels* binding, const CompileOptions& options);

// Only finds a source's own channels, for others to be bound to.
Task SurveyTask(const Project& project, const Source& source);

// The file that `sinew compile` writes.
std::vector<uint8_t> ObjectFile(const Task& task, const Object& object);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_SOURCE_TASK_H_
