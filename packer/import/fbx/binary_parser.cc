#include "sinew/packer/import/fbx/binary_parser.h"

#include <bit>
#include <string>
#include <utility>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

constexpr std::string_view kMagic = "Kaydara FBX Binary";
constexpr std::string_view kTextTrap("\0\x1A", 2);
constexpr size_t kByteOrderAt = 22;
constexpr int64_t kFirstWideVersion = 7500;

uint64_t DecodeBits(std::string_view bytes, bool big_endian) {
  uint64_t bits = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    bits = bits << 8 | static_cast<uint8_t>(bytes[big_endian ? i : bytes.size() - 1 - i]);
  }
  return bits;
}

class BinaryParser {
 public:
  BinaryParser(std::string_view bytes, Ledger& ledger) : bytes_(bytes), ledger_(ledger) {}

  BinaryFile Parse() {
    if (!Take(kByteOrderAt).ends_with(kTextTrap)) {
      Fail(kMagic.size(), "the header is damaged, as when a binary file is handled as text");
    }
    big_endian_ = Unsigned(1) != 0;
    BinaryFile file = {.version = static_cast<int64_t>(Unsigned(4)), .big_endian = big_endian_};
    CheckVersion(file.version);
    word_ = file.version >= kFirstWideVersion ? 8 : 4;
    while (ReadChild(file.root, bytes_.size(), 0)) {
    }
    return file;
  }

 private:
  [[noreturn]] static void Fail(size_t at, const std::string& cause) {
    Refuse("byte " + std::to_string(at), cause, kCopyAgain);
  }

  std::string_view Take(uint64_t size) {
    if (size > bytes_.size() - at_) Fail(at_, "the file is cut short");
    at_ += size;
    return bytes_.substr(at_ - size, size);
  }

  uint64_t Unsigned(size_t size) { return DecodeBits(Take(size), big_endian_); }

  // False at the record of zeros that ends a list.
  bool ReadChild(Record& parent, uint64_t parent_end, int depth) {
    const size_t start = at_;
    uint64_t end = Unsigned(word_);
    const uint64_t value_count = Unsigned(word_);
    const uint64_t value_bytes = Unsigned(word_);
    Record record = {
        .name = Take(Unsigned(1)), .position = static_cast<uint32_t>(start), .binary = true};
    if (end == 0 && record.name.empty()) return false;
    if (end == 0) end = at_ + value_bytes;  // Maya sometimes fails to go back and fill it in.

    if (end > bytes_.size()) Fail(start, "the file is cut short inside " + Quoted(record.name));
    if (end > parent_end || end < at_ || value_bytes > end - at_ || value_count > value_bytes) {
      Fail(start, "the sizes of " + Quoted(record.name) + " are impossible");
    }
    if (depth == kMaxDepth) {
      Fail(start, "records are nested more than " + std::to_string(kMaxDepth) + " deep");
    }
    const size_t values_end = at_ + value_bytes;
    ledger_.Spend(record, value_count + 2, sizeof(Value));
    for (uint64_t i = 0; i < value_count && at_ < values_end; ++i) {
      record.values.push_back(ReadValue());
    }
    if (at_ != values_end || record.values.size() != value_count) {
      Fail(start, "the values of " + Quoted(record.name) + " don't have their declared size");
    }
    while (at_ < end && ReadChild(record, end, depth + 1)) {
    }
    if (at_ != end) Fail(start, Quoted(record.name) + " doesn't end where it says");
    parent.children.push_back(std::move(record));
    return true;
  }

  Value ReadValue() {
    const char type = Take(1)[0];
    if (type == 'S' || type == 'R') return {.bytes = Take(Unsigned(4))};
    if (const size_t size = SizeOfNumber(type)) {
      return DecodeNumber(type, Take(size), big_endian_);
    }
    // An array has the letter of its elements, in lower case.
    const auto element = static_cast<char>(type - 'a' + 'A');
    if (SizeOfNumber(element) == 0) Fail(at_ - 1, Quoted({&type, 1}) + " is not a type of value");
    const auto count = static_cast<uint32_t>(Unsigned(4));
    const uint64_t encoding = Unsigned(4);
    if (encoding > 1) Fail(at_ - 4, "an array has an unknown encoding");
    return {.kind = Value::Kind::kArray,
            .element = element,
            .deflated = encoding == 1,
            .count = count,
            .bytes = Take(Unsigned(4))};
  }

  std::string_view bytes_;
  Ledger& ledger_;
  size_t at_ = 0;
  size_t word_ = 4;
  bool big_endian_ = false;
};

}  // namespace

bool IsBinary(std::string_view bytes) { return bytes.starts_with(kMagic); }

BinaryFile ParseBinary(std::string_view bytes, Ledger& ledger) {
  return BinaryParser(bytes, ledger).Parse();
}

size_t SizeOfNumber(char type) {
  switch (type) {
    case 'B':
    case 'C':
    case 'Z':
      return 1;
    case 'Y':
      return 2;
    case 'F':
    case 'I':
      return 4;
    case 'D':
    case 'L':
      return 8;
    default:
      return 0;
  }
}

Value DecodeNumber(char type, std::string_view bytes, bool big_endian) {
  const uint64_t bits = DecodeBits(bytes, big_endian);
  if (type == 'D') return {.kind = Value::Kind::kReal, .real = std::bit_cast<double>(bits)};
  if (type == 'F') {
    // The bits are kept, as some floats are really packed integers.
    return {.kind = Value::Kind::kReal,
            .integer = static_cast<int64_t>(bits),
            .real = std::bit_cast<float>(static_cast<uint32_t>(bits))};
  }
  const size_t spare = (64 - 8 * bytes.size()) % 64;
  const int64_t integer = static_cast<int64_t>(bits << spare) >> spare;
  return {.kind = Value::Kind::kInteger, .integer = integer, .real = static_cast<double>(integer)};
}

}  // namespace sinew::packer::internal::fbx
