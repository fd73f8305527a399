// What goes along when a node moves, is copied or is deleted.

#ifndef SINEW_STUDIO_EDIT_EXTENT_H_
#define SINEW_STUDIO_EDIT_EXTENT_H_

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/studio/edit/draft.h"

namespace sinew::studio {

class Extent {
 public:
  void Add(const Draft& draft, const Node& node);
  void AddFile(const std::string& name) { files_.insert(name); }

  bool Has(std::string_view path) const;
  // A pattern lies in it if all that it could match does.
  bool Has(const PathPattern& target) const;
  bool HasFile(std::string_view name) const;
  bool Has(const Mention& mention) const;

 private:
  using Paths = std::set<std::string, std::less<>>;
  static bool HasOneAbove(const Paths& tops, std::string_view path);

  Paths paths_;
  Paths tops_;   // All that is under these is in it too.
  Paths files_;  // And folders.
};

// Takes paths to where they will be.
struct Renaming {
  Renaming(const Draft& draft, const Node& node, std::string new_path);

  std::string PathOf(const std::string& path) const;
  std::string FileOf(const std::string& name) const;
  PathPattern TargetOf(const PathPattern& target) const;
  PathPattern TargetOf(const Mention& mention) const;

  // The mentions that need another text, if the entry is to stand in this container.
  using NewTexts = std::vector<std::pair<Pointer, std::string>>;
  NewTexts Respell(const Entry& entry, const std::string& container, bool has_moved) const;

  std::string from, to;
  Extent extent;
  std::vector<std::pair<std::string, std::string>> files;  // And folders.
};

// These refuse to delete or to move, if a file that is not JSON or an entry of an unknown type
// might be concerned.
void CheckNothingUnknownNames(const Draft& draft, const std::vector<std::string>& paths,
                              const Extent& deleted);
void CheckNothingUnknownNames(const Draft& draft, const Renaming& renaming);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_EXTENT_H_
