#ifndef SINEW_PACKER_PIPELINE_CHANNEL_SETS_H_
#define SINEW_PACKER_PIPELINE_CHANNEL_SETS_H_

#include <map>
#include <optional>
#include <set>
#include <string>

#include "sinew/packer/pipeline/object_store.h"
#include "sinew/packer/pipeline/resolve.h"
#include "sinew/packer/pipeline/source_task.h"
#include "sinew/packer/project/project.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// Finds the sets of channels that others are bound to or extend, before anything is compiled. A
// source's set is the one that it has once tidied, even if the source is itself bound to another.
class ChannelSets {
 public:
  ChannelSets(const Project& project, ObjectStore& store) : project_(project), store_(store) {}

  // Null if there is none. That is an error at `place`, unless the set has faults of its own, which
  // compiling it will report.
  const KnownChannels* Find(const std::string& path, const Place& place, Diagnostics& diagnostics);

  // The same, for Resolve().
  FindChannels Finder();

  // What Find() has found. Any number of threads may ask.
  const KnownChannels* Found(const std::string& path) const;

  // Whether the source's file decides what other sources compile to.
  bool WasSurveyed(const Source& source) const { return sets_.contains(source.path + "/channels"); }

 private:
  std::optional<ChannelSet> Survey(const Source& source, Diagnostics& diagnostics);
  std::optional<ChannelSet> Define(const DefinedAsset& defined, Diagnostics& diagnostics);
  std::string Suggest(const std::string& path) const;

  const Project& project_;
  ObjectStore& store_;
  std::map<std::string, std::optional<KnownChannels>> sets_;
  std::set<std::string> open_;  // The definitions that are being followed.
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_CHANNEL_SETS_H_
