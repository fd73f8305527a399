#ifndef SINEW_PACKER_IMPORT_FBX_TEXT_PARSER_H_
#define SINEW_PACKER_IMPORT_FBX_TEXT_PARSER_H_

#include <string_view>

#include "sinew/packer/import/fbx/ledger.h"
#include "sinew/packer/import/fbx/record.h"

namespace sinew::packer::internal::fbx {

// Gives the root, whose header has a version that can be read.
Record ParseText(std::string_view text, Ledger& ledger);

// Takes the next element from the text of an array. False at its end.
bool TakeElement(std::string_view& text, Value& element);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_TEXT_PARSER_H_
