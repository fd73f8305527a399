#ifndef SINEW_STUDIO_EDIT_PATTERNS_H_
#define SINEW_STUDIO_EDIT_PATTERNS_H_

#include <cstddef>
#include <string>
#include <vector>

#include "sinew/studio/edit/draft.h"
#include "sinew/studio/edit/edits.h"
#include "sinew/studio/edit/extent.h"
#include "sinew/studio/edit/keys.h"

namespace sinew::studio {

// Keeps what patterns do to the nodes that move.
class PatternKeeper {
 public:
  // A pattern in a list, and the paths that are to follow it or to take its place.
  struct ListChange {
    Pointer at;
    std::vector<PathPattern> paths;
    bool replaces = false;
  };

  // Make it before anything moves. The draft and the renaming must outlive it.
  PatternKeeper(Draft& draft, const Node& node, const Renaming& renaming, PatternPolicy policy);

  // For an entry that has not yet changed. The last in a list comes first.
  std::vector<ListChange> ChangesOf(const Entry& entry) const;
  // After the move: gives each node the keys that adjusting patterns no longer do.
  void KeepKeys();

 private:
  bool IsListed(const Entry& entry, const Mention& pattern, const std::string& path,
                bool after) const;
  std::vector<PathPattern> MatchesOf(const Entry& entry, const Mention& pattern) const;
  void KeepKeysOf(const Node& node, const std::vector<const PatternEntry*>& before,
                  const std::vector<const PatternEntry*>& after);
  void SetKey(const Node& node, const std::string& key, const json::Value& value);

  Draft& draft_;
  const Renaming& renaming_;
  const PatternPolicy policy_;
  std::vector<Node> moved_;
  std::vector<PatternEntry> patterns_;
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_PATTERNS_H_
