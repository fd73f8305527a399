// The steps of Tidy(). Each does nothing if its key is not set, and returns false if it refuses.

#ifndef SINEW_PACKER_TIDY_INTERNAL_STEPS_H_
#define SINEW_PACKER_TIDY_INTERNAL_STEPS_H_

#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/tidy/internal/setting.h"

namespace sinew::packer::internal {

void SelectClips(RawSource& source, const Setting& patterns);
void ExcludeMeshes(RawSource& source, const Setting& patterns);
void Resize(RawSource& source, const Setting& factor);
bool TrimFrames(RawSource& source, const Setting& trim);
// A prop need not have the joint that these two ask for.
bool DropJoints(RawSource& source, const Setting& root, const Setting& excluded, bool is_prop);
bool Center(RawSource& source, const Setting& center, bool is_prop);
bool RenameJoints(RawSource& source, const Setting& rules);
bool RenameClips(RawSource& source, const Setting& rules);
bool Attach(RawSource& source, const Setting& holder);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_TIDY_INTERNAL_STEPS_H_
