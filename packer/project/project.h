#ifndef SINEW_PACKER_PROJECT_PROJECT_H_
#define SINEW_PACKER_PROJECT_PROJECT_H_

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/modules/settings.h"
#include "sinew/packer/project/settings_change.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// A source that has been found, and not yet read. Its functions may be called on any thread.
struct Source {
  std::string path;   // From the root, with no extension: "hero/knight".
  std::string file;   // As messages show it. Its extension tells the format.
  Settings settings;  // Its container's.

  // Gives the file's bytes, or reports why not.
  std::function<std::optional<std::string>(Diagnostics&)> read;
  // As in SourceFile.
  std::function<std::optional<std::string>(const std::string& path)> read_side_file;
};

// A key in a sinew.json, for messages about it.
struct KeyPlace {
  std::string file;
  int line = 0;
  std::string key;
};

// An entry in `assets` that changes the settings of a source or a clip.
struct Adjustment {
  std::string container;  // With a final `/`, or empty for the root.
  std::string pattern;    // From the container.
  SettingsChange change;
  KeyPlace place;

  bool is_exact() const { return pattern.find('*') == std::string::npos; }
};

// All of a project's adjustments, kept so that those of one path are found quickly.
class Adjustments {
 public:
  void Add(Adjustment adjustment);
  const std::vector<Adjustment>& all() const { return all_; }

  // The places in all() of those that match the path, in the order in which they apply: patterns
  // and then exact paths, each in the order in which they were added.
  std::vector<size_t> Matching(const std::string& path) const;

 private:
  std::vector<Adjustment> all_;
  std::vector<size_t> patterns_;
  std::multimap<std::string, size_t> exact_;
};

// What is to be packed. It need not come from a disk.
struct Project {
  std::vector<Source> sources;
  Adjustments adjustments;
  // The keys of every `joint_precision`, so that one that matches no joint can be reported.
  std::vector<KeyPlace> joint_patterns;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PROJECT_PROJECT_H_
