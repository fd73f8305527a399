// What containers, patterns and entries together say of a node.

#ifndef SINEW_STUDIO_EDIT_KEYS_H_
#define SINEW_STUDIO_EDIT_KEYS_H_

#include <string>
#include <vector>

#include "sinew/packer/modules/clip_keys.h"
#include "sinew/studio/edit/draft.h"
#include "sinew/studio/edit/json.h"

namespace sinew::studio {

// By name. Those in `import` are there one by one, as "import/NAME".
using Keys = packer::ClipKeys;

// Adds an entry that applies after those so far.
void Override(Keys& keys, const json::Value& entry);
Pointer PointerTo(const std::string& key);
json::Value AsEntry(const Keys& keys);

// Whether a key has any bearing on the node.
bool Concerns(const std::string& key, const Node& node, const Draft& draft);

// An adjusting entry whose key is a pattern. Its paths run from the root.
struct PatternEntry {
  bool AppliesTo(const Node& node) const;

  std::string key, file;
  PathPattern pattern;
  json::Value keys;
};

// In the order in which they apply.
std::vector<PatternEntry> PatternEntriesOf(const Draft& draft);

// All but those of its own entry.
Keys InheritedKeys(const Draft& draft, const Node& node);
Keys AllKeys(const Draft& draft, const Node& node);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_KEYS_H_
