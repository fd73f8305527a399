#ifndef SINEW_PACKER_IMPORT_FBX_FBX_H_
#define SINEW_PACKER_IMPORT_FBX_FBX_H_

#include <string_view>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer::internal {

// Reads binary or text FBX, of version 7.0 or later. Throws ImportError.
RawSource ImportFbx(std::string_view bytes, const SourceFile& source, Diagnostics& diagnostics);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_FBX_FBX_H_
