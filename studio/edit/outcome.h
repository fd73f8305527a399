#ifndef SINEW_STUDIO_EDIT_OUTCOME_H_
#define SINEW_STUDIO_EDIT_OUTCOME_H_

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace sinew::studio {

struct Outcome {
  enum class Kind : uint8_t {
    kSaved,
    kRefused,
    kNotUnderstood,  // The protocol's `Failure`.
    kNeedsAnalysis,  // Nothing was done. Ask again with a current one.
  };
  struct Fix {
    std::string label;
    std::string edits;  // A list in JSON.
  };

  // The protocol's `Outcome` or `Failure`. `revision` is the first that will show what was saved.
  std::string ToJson(uint64_t revision) const;

  Kind kind = Kind::kSaved;
  // The files and folders that were written, moved or removed, from the root. Empty if the edit
  // changed nothing.
  std::vector<std::string> files;
  std::vector<std::string> created;
  std::vector<std::pair<std::string, std::string>> moved;

  std::string cause;
  std::vector<std::string> users;
  std::vector<Fix> fixes;
  bool can_replace = false;  // For an import.
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_OUTCOME_H_
