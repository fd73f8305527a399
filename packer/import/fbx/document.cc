#include "sinew/packer/import/fbx/document.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "sinew/packer/import/fbx/binary_parser.h"
#include "sinew/packer/import/fbx/inflate.h"
#include "sinew/packer/import/fbx/text_parser.h"
#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/import/internal/uri.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unicode.h"

namespace sinew::packer::internal::fbx {
namespace {

using Kind = Value::Kind;

double ToReal(const Value& value) {
  const bool is_number = value.kind == Kind::kInteger || value.kind == Kind::kReal;
  return is_number ? value.real : std::numeric_limits<double>::quiet_NaN();
}

[[noreturn]] void RefuseCount(const Record& record) {
  record.Fail(Quoted(record.name) + " is damaged: it doesn't hold the " +
                  Counted(record.values[0].count, "number") + " that it declares",
              kCopyAgain);
}

std::string Unescaped(std::string_view text) {
  constexpr std::pair<std::string_view, char> kEscapes[] = {
      {"&quot;", '"'}, {"&cr;", '\r'}, {"&lf;", '\n'}};
  std::string plain;
  while (!text.empty()) {
    std::pair<std::string_view, char> next = {text.substr(0, 1), text[0]};
    for (const auto& escape : kEscapes) {
      if (text.starts_with(escape.first)) next = escape;
    }
    plain += next.second;
    text.remove_prefix(next.first.size());
  }
  return plain;
}

}  // namespace

Document::Document(std::string_view bytes, Ledger& ledger) : ledger_(ledger) {
  if (IsBinary(bytes)) {
    BinaryFile file = ParseBinary(bytes, ledger);
    root_ = std::move(file.root);
    version_ = file.version;
    big_endian_ = file.big_endian;
  } else {
    root_ = ParseText(bytes, ledger);
    version_ = root_["FBXHeaderExtension"]["FBXVersion"].Integer();
  }
  // Since FBX 2020 a file may choose a coarser tick. 127 stands for the old one.
  const Record& header = root_["FBXHeaderExtension"];
  const Record& tick = header["OtherFlags"]["TCDefinition"];
  if (tick && tick.Integer() != 127 && header.Required("FBXHeaderVersion").Integer() >= 1004) {
    ticks_per_second_ = 141'120'000;
  }
}

template <typename Element, typename Convert>
std::vector<Element> Document::Decode(const Record& record, Convert convert) const {
  std::vector<Element> elements;
  if (record.values.empty() || record.values[0].kind != Kind::kArray) {
    // A short array may be written as plain values.
    ledger_.Spend(record, record.values.size(), sizeof(Element));
    elements.reserve(record.values.size());
    for (const Value& value : record.values) elements.push_back(convert(value));
    return elements;
  }

  const Value& array = record.values[0];
  std::string_view bytes = array.bytes;
  if (!record.binary) {
    if (array.count > bytes.size()) RefuseCount(record);
    ledger_.Spend(record, bytes.size(), sizeof(Element) / 2);
    elements.reserve(array.count);
    for (Value value; TakeElement(bytes, value);) elements.push_back(convert(value));
    if (elements.size() != array.count) RefuseCount(record);
    return elements;
  }

  if (array.count == 0) return elements;
  const size_t size = SizeOfNumber(array.element);
  if (!array.deflated && bytes.size() != uint64_t{array.count} * size) RefuseCount(record);
  if (array.deflated) ledger_.CheckInflation(record, array.count);
  ledger_.Spend(record, array.count, sizeof(Element));
  std::optional<std::string> inflated;
  if (array.deflated) {
    inflated = Inflate(bytes, array.count * size);
    if (!inflated) RefuseCount(record);
    bytes = *inflated;
  }
  elements.reserve(array.count);
  for (size_t at = 0; at < bytes.size(); at += size) {
    elements.push_back(convert(DecodeNumber(array.element, bytes.substr(at, size), big_endian_)));
  }
  return elements;
}

std::vector<int64_t> Document::Integers(const Record& record) const {
  return Decode<int64_t>(record, [&](const Value& value) {
    if (value.kind == Kind::kInteger) return value.integer;
    const double real = ToReal(value);
    if (!(std::abs(real) < 9e18) || real != std::floor(real)) {
      record.Fail(Quoted(record.name) + " holds something other than whole numbers");
    }
    return static_cast<int64_t>(real);
  });
}

std::vector<double> Document::UncheckedReals(const Record& record) const {
  return Decode<double>(record, ToReal);
}

std::vector<double> Document::Reals(const Record& record) const {
  std::vector<double> reals = UncheckedReals(record);
  const auto bad = std::find_if_not(reals.begin(), reals.end(), IsOrdinary);
  if (bad != reals.end()) {
    record.Fail("element " + std::to_string(bad - reals.begin()) + " of " + Quoted(record.name) +
                " is not a finite number that a 32-bit float can hold");
  }
  return reals;
}

std::vector<uint32_t> Document::FloatBits(const Record& record) const {
  const bool floats = record.binary && !record.values.empty() && record.values[0].element == 'F';
  const bool written_as_bits = !record.binary && version_ >= 7200;
  return Decode<uint32_t>(record, [&](const Value& value) {
    if (floats || (written_as_bits && value.kind == Kind::kInteger)) {
      return static_cast<uint32_t>(value.integer);
    }
    return std::bit_cast<uint32_t>(static_cast<float>(ToReal(value)));
  });
}

std::string Document::Text(const Record& record, std::string_view text) const {
  text = text.substr(0, text.find('\0'));
  ledger_.Spend(record, text.size(), 1);
  std::string plain = record.binary ? std::string(text) : Unescaped(text);
  if (IsUtf8(plain)) return plain;
  plain = Latin1ToUtf8(plain);
  // These are the names that a game asks for.
  if (record.name == "Model" || record.name == "AnimationStack" || record.name == "Deformer") {
    ledger_.WarnOfFirst(record, plain, "names that are not UTF-8 are read as Latin-1",
                        "If that is wrong, export the file again with names in ASCII.");
  }
  return plain;
}

std::string Document::NameOf(const Record& object) const {
  // "Class::name" in text. In binary the class follows a zero, where Text() stops.
  std::string_view name = object.Text(1);
  if (const size_t at = name.find("::"); !object.binary && at != std::string_view::npos) {
    name.remove_prefix(at + 2);
  }
  std::string text = Text(object, name);
  if (text.size() > kMaxNameBytes) {
    object.Fail("the name is longer than the limit of " + std::to_string(kMaxNameBytes) + " bytes");
  }
  return text;
}

std::string Document::Content(const Record& record) const {
  std::string content;
  for (size_t i = 0; i < record.values.size(); ++i) {
    ledger_.Spend(record, record.Text(i).size() + 1, 1);
    if (record.binary) {
      content += record.Text(i);
      continue;
    }
    // Each piece is padded on its own.
    const auto piece = DecodeDataUri(std::string("data:;base64,").append(record.Text(i)));
    if (!piece) return {};
    content += *piece;
  }
  return content;
}

}  // namespace sinew::packer::internal::fbx
