#ifndef SINEW_PACKER_IMPORT_FBX_BINARY_PARSER_H_
#define SINEW_PACKER_IMPORT_FBX_BINARY_PARSER_H_

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "sinew/packer/import/fbx/ledger.h"
#include "sinew/packer/import/fbx/record.h"

namespace sinew::packer::internal::fbx {

struct BinaryFile {
  Record root;
  int64_t version = 0;
  bool big_endian = false;
};

bool IsBinary(std::string_view bytes);
BinaryFile ParseBinary(std::string_view bytes, Ledger& ledger);

// The bytes in a number whose type has this letter, or 0 if there is no such type.
size_t SizeOfNumber(char type);
Value DecodeNumber(char type, std::string_view bytes, bool big_endian);

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_BINARY_PARSER_H_
