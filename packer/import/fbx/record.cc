#include "sinew/packer/import/fbx/record.h"

#include <cmath>
#include <string>
#include <utility>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal::fbx {
namespace {

const Value& NumberAt(const Record& record, size_t index) {
  const auto fail = [&](const char* fault) {
    const std::string_view title = record.name == "P" ? record.Text() : record.name;
    record.Fail("value " + std::to_string(index + 1) + " of " + Quoted(title) + " is " + fault);
  };
  if (index >= record.values.size()) fail("missing");
  const Value& value = record.values[index];
  const bool is_number = value.kind == Value::Kind::kInteger || value.kind == Value::Kind::kReal;
  if (!is_number || !std::isfinite(value.real)) fail("not a finite number");
  if (!IsOrdinary(value.real)) fail("too large for a 32-bit float");
  return value;
}

}  // namespace

const Record& Record::operator[](std::string_view child) const {
  static const Record kAbsent;
  for (const Record& record : children) {
    if (record.name == child) return record;
  }
  return kAbsent;
}

const Record& Record::Required(std::string_view child) const {
  const Record& record = (*this)[child];
  if (!record) Fail(Quoted(name) + " has no " + Quoted(child), kCopyAgain);
  return record;
}

int64_t Record::Integer(size_t index) const {
  const Value& value = NumberAt(*this, index);
  if (value.kind == Value::Kind::kInteger) return value.integer;
  if (std::abs(value.real) > 9e18) Fail(Digits(value.real) + " is too large for a whole number");
  return static_cast<int64_t>(value.real);
}

double Record::Real(size_t index) const { return NumberAt(*this, index).real; }

std::string_view Record::Text(size_t index) const {
  if (index >= values.size() || values[index].kind != Value::Kind::kText) return {};
  return values[index].bytes;
}

std::string Record::Place() const {
  if (position == 0) return {};
  return (binary ? "byte " : "") + std::to_string(position);
}

void Record::Fail(std::string cause, std::string fix) const {
  Refuse(Place(), std::move(cause), std::move(fix));
}

void CheckVersion(int64_t version) {
  if (version >= 7000 && version < 8000) return;
  Refuse("",
         "the file is FBX " + Digits(static_cast<double>(version) / 1000) +
             (version < 7000 ? ", which is older than 7.0" : ", which is newer than FBX 7"),
         "Export it again as FBX 2020 (7.7), or any version from 2011 to that.");
}

}  // namespace sinew::packer::internal::fbx
