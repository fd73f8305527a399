#include "sinew/studio/edit/spread_file.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "sinew/packer/support/edited_json.h"
#include "sinew/studio/edit/json.h"
#include "sinew/studio/edit/paths.h"

namespace sinew::studio {

SpreadFile::SpreadFile(std::string container, std::string_view bytes)
    : container_(std::move(container)) {
  packer::Diagnostics faults;
  const std::optional<json::Value> root = packer::ParseEditedJson(bytes, faults);
  if (!root) {
    text_ = bytes;
    return;
  }
  const auto spread = [&](const auto& self, const json::Value& value, Line line) -> void {
    const auto place = static_cast<int>(lines_.size());
    lines_.push_back(std::move(line));
    if (value.children.empty()) {
      // The space keeps a number's end, which the parser reads past, on its line.
      text_.append(json::OneLine(value)).append(" ");
      return;
    }
    const bool is_object = value.kind == json::Kind::kObject;
    text_ += is_object ? '{' : '[';
    for (size_t i = 0; i < value.children.size(); ++i) {
      const json::Value& child = value.children[i];
      text_ += i > 0 ? ",\n" : "\n";
      if (is_object) text_.append(json::Quote(child.key)).append(":");
      self(self, child, {child.line, place, is_object ? Step(child.key) : Step(i)});
    }
    text_ += is_object ? '}' : ']';
  };
  spread(spread, *root, {root->line});
}

SpreadFile::Location SpreadFile::Locate(int line) const {
  Location location = {AsPath(container_), {}, line};
  if (line < 1 || std::cmp_greater(line, lines_.size())) return location;
  location.line = lines_[line - 1].real;
  Pointer& at = location.at;
  for (int i = line - 1; i > 0; i = lines_[i].parent) at.push_back(lines_[i].step);
  std::ranges::reverse(at);
  const bool is_in_entry = at.size() > 1 && at[0] == Step("assets");
  const std::string* key = is_in_entry ? std::get_if<std::string>(&at[1]) : nullptr;
  const auto subject = key != nullptr ? PathPattern::Parse(container_, *key) : std::nullopt;
  if (subject && subject->is_exact()) {
    location.path = subject->folder;
    at.erase(at.begin(), at.begin() + 2);
  }
  return location;
}

}  // namespace sinew::studio
