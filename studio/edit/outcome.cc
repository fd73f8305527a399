#include "sinew/studio/edit/outcome.h"

#include "sinew/studio/edit/json.h"

namespace sinew::studio {

using json::Value;

std::string Outcome::ToJson(uint64_t revision) const {
  if (kind == Kind::kNotUnderstood)
    return json::OneLine(json::Object({{"error", json::Text(cause)}}));
  Value list = json::List();
  list.children.reserve(moved.size() + fixes.size());
  if (kind == Kind::kSaved) {
    for (const auto& [from, to] : moved) {
      list.children.push_back(json::Object({{"from", json::Text(from)}, {"to", json::Text(to)}}));
    }
    return json::OneLine(json::Object({{"revision", json::Number(static_cast<double>(revision))},
                                       {"created", json::Texts(created)},
                                       {"moved", list}}));
  }
  for (const Fix& fix : fixes) {
    list.children.push_back(
        json::Object({{"label", json::Text(fix.label)}, {"edits", json::Parse(fix.edits)}}));
  }
  const Value refusal =
      json::Object({{"cause", json::Text(cause)}, {"users", json::Texts(users)}, {"fixes", list}});
  return json::OneLine(json::Object({{"refusal", refusal}}));
}

}  // namespace sinew::studio
