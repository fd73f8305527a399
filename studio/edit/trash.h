// Each deletion is a folder in the state folder, with the files, and a record of where they were.

#ifndef SINEW_STUDIO_EDIT_TRASH_H_
#define SINEW_STUDIO_EDIT_TRASH_H_

#include <string>
#include <vector>

#include "sinew/studio/edit/draft.h"
#include "sinew/studio/edit/json.h"

namespace sinew::studio {

struct Deletion {
  struct Entry {
    std::string container, key, text, indent;
  };

  std::vector<std::string> paths;
  std::vector<std::string> files;  // A folder has a final `/`.
  std::vector<Entry> entries;
  bool was_replaced = false;  // Restoring it then swaps it with what is there.
};

// Puts the files away. Removing the entries is left to the caller.
void Trash(Draft& draft, const Deletion& deletion);

// The protocol's list of `Deleted`.
json::Value ListTrash(const Disk& disk);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_TRASH_H_
