// The buffers and images that sources ask for, by paths that Studio cannot change.

#ifndef SINEW_STUDIO_EDIT_SIDE_FILES_H_
#define SINEW_STUDIO_EDIT_SIDE_FILES_H_

#include <string>
#include <vector>

#include "sinew/studio/edit/draft.h"
#include "sinew/studio/edit/extent.h"

namespace sinew::studio {

// Takes side files along, so that each source will find its own after the renaming. Those that
// others need too are copied. Call it before the sources move; it adds to `renaming.files`.
void MoveSideFiles(Draft& draft, Renaming& renaming);

struct SideFileUsers {
  std::vector<std::string> sources;  // Those that stay, and need a file in the extent.
  std::vector<std::string> orphans;  // Files outside it that only sources in it need.
};
SideFileUsers SideFileUsersOf(const Draft& draft, const Extent& extent);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_SIDE_FILES_H_
