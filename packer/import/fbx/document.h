#ifndef SINEW_PACKER_IMPORT_FBX_DOCUMENT_H_
#define SINEW_PACKER_IMPORT_FBX_DOCUMENT_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/import/fbx/ledger.h"
#include "sinew/packer/import/fbx/record.h"

namespace sinew::packer::internal::fbx {

// A parsed file. It hides what differs between the binary and the text form.
class Document {
 public:
  Document(std::string_view bytes, Ledger& ledger);

  const Record& root() const { return root_; }
  Ledger& ledger() const { return ledger_; }
  int64_t ticks_per_second() const { return ticks_per_second_; }

  // The array that a record holds, decoded anew. Empty if the record is absent.
  std::vector<int64_t> Integers(const Record& record) const;
  std::vector<double> Reals(const Record& record) const;
  // The same, but what is not a finite number is not refused.
  std::vector<double> UncheckedReals(const Record& record) const;
  // The bits of each float, as a key's attributes hide integers in theirs.
  std::vector<uint32_t> FloatBits(const Record& record) const;

  // A string as UTF-8, with its escapes undone.
  std::string Text(const Record& record, std::string_view text) const;
  // The same for an object's name, which loses the class that it is stored with.
  std::string NameOf(const Record& object) const;
  // The bytes of an embedded file. Empty if there are none, or they are damaged.
  std::string Content(const Record& record) const;

 private:
  template <typename Element, typename Convert>
  std::vector<Element> Decode(const Record& record, Convert convert) const;

  Ledger& ledger_;
  Record root_;
  int64_t version_ = 0;
  int64_t ticks_per_second_ = 46'186'158'000;
  bool big_endian_ = false;
};

}  // namespace sinew::packer::internal::fbx

#endif  // SINEW_PACKER_IMPORT_FBX_DOCUMENT_H_
