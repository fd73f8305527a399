#include "sinew/tests/fuzz/editing.h"

#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/support/edited_json.h"
#include "sinew/studio/edit/document.h"
#include "sinew/studio/edit/refusal.h"
#include "sinew/studio/edit/spread_file.h"

namespace sinew::fuzz {
namespace {

namespace json = studio::json;

// Goes some way down into a value.
json::Value& Descend(json::Value& value, studio::Pointer& at, Dice& dice) {
  if (value.children.empty() || dice.OneIn(3)) return value;
  json::Value& child = Pick(value.children, dice);
  if (value.kind == json::Kind::kObject) {
    at.emplace_back(child.key);
  } else {
    at.emplace_back(static_cast<size_t>(&child - value.children.data()));
  }
  return Descend(child, at, dice);
}

// Makes one change in the document's text, and the same in the values of its `assets`.
void Edit(studio::Document& document, json::Value& assets, const std::string& new_key, Dice& dice) {
  const auto number = static_cast<size_t>(dice.Below(static_cast<int>(document.size())));
  studio::Pointer at, unused;
  json::Value other = Descend(assets, unused, dice);
  json::Value& place = Descend(assets.children[number], at, dice);
  const int choice = dice.Below(6);
  if (choice == 0) {
    document.Add(new_key, other);
    json::Put(assets, new_key, other);
  } else if (choice == 1) {
    document.RemoveIf([&](size_t entry) { return entry == number; });
    assets.children.erase(assets.children.begin() + static_cast<ptrdiff_t>(number));
  } else if (choice == 2) {
    const size_t copy =
        document.AddText(new_key, std::string(document.TextOf(number)), document.IndentOf(number));
    document.HandComments(number, document, copy);
    json::Put(assets, new_key, assets.children[number]);
  } else if (choice == 3 || place.children.empty()) {
    document.Set(number, at, other);
    other.key = place.key;
    place = other;
  } else {
    const auto item = place.children.begin() + dice.Below(static_cast<int>(place.children.size()));
    const bool is_list = place.kind == json::Kind::kArray;
    at.push_back(is_list ? studio::Step(static_cast<size_t>(item - place.children.begin()))
                         : item->key);
    if (is_list && choice == 4) {
      document.Edit(number, [&](studio::ValueText text) { text.Insert(at, other); });
      place.children.insert(item, other);
    } else {
      document.Edit(number, [&](studio::ValueText text) { text.Remove(at); });
      place.children.erase(item);
    }
  }
}

}  // namespace

bool RunEditing(std::string_view input) {
  static const std::vector<packer::Module> modules = packer::BuiltInModules();
  static const studio::Schema schema(modules);
  studio::Document document("", std::string(input), schema);
  if (document.fault()) return false;
  Require(document.Bytes() == input, "a file that is not edited keeps its bytes");

  json::Value expected = json::Parse(input);
  const studio::SpreadFile spread("", input);
  Require(json::AreEqual(json::Parse(spread.text()), expected), "spreading changes no value");
  for (int line = 0; line < 64; ++line) spread.Locate(line);

  json::Value assets = expected["assets"];
  Dice dice(input.size());
  for (int edit = 0; edit < 4 && document.size() > 0; ++edit) {
    try {
      Edit(document, assets, "new" + std::to_string(edit), dice);
    } catch (const studio::Refusal&) {
      return true;
    }
    json::Put(expected, "assets", assets);
    packer::Diagnostics faults;
    const std::optional<json::Value> written = ParseEditedJson(document.Bytes(), faults);
    Require(written && json::AreEqual(*written, expected),
            "an edit changes what it says and no more:\n" + document.Bytes());
  }
  return true;
}

Inputs EditingSeeds() {
  Inputs seeds = ReadFiles("tests/fuzz", ".json");
  const std::string commented =
      "// A note.\r\n{\"assets\" /* all */ : { // First.\r\n\t\"a\\u0062\": {\"loop\": true,}, "
      "/* b */\r\n\r\n\t// The next.\r\n\t\"c\": {\"type\": \"group\", \"members\": [\"a\\q\" "
      "// Last.\r\n\t, \"b/*\",/**/]} // End.\r\n},}\r\n";
  std::string utf16 = "\xFF\xFE";
  for (const char c : commented) utf16.append({c, '\0'});
  seeds.insert(seeds.end(), {commented, "\xEF\xBB\xBF" + commented, utf16});
  return seeds;
}

}  // namespace sinew::fuzz
