#include "sinew/studio/edit/outcome.h"

#include "sinew/studio/edit/json.h"

namespace sinew::studio {
namespace {

using json::Value;

Value DescribeSaved(const Outcome& outcome, uint64_t revision) {
  Value moved = json::List();
  moved.children.reserve(outcome.moved.size());
  for (const auto& [from, to] : outcome.moved) {
    moved.children.push_back(json::Object({{"from", json::Text(from)}, {"to", json::Text(to)}}));
  }
  return json::Object({{"revision", json::Number(static_cast<double>(revision))},
                       {"created", json::Texts(outcome.created)},
                       {"moved", moved}});
}

Value DescribeRefusal(const Outcome& outcome) {
  Value fixes = json::List();
  fixes.children.reserve(outcome.fixes.size());
  for (const Outcome::Fix& fix : outcome.fixes) {
    fixes.children.push_back(
        json::Object({{"label", json::Text(fix.label)}, {"edits", json::Parse(fix.edits)}}));
  }
  Value refusal = json::Object({{"cause", json::Text(outcome.cause)},
                                {"users", json::Texts(outcome.users)},
                                {"fixes", fixes}});
  if (outcome.can_replace) json::Put(refusal, "canReplace", json::True());
  return refusal;
}

}  // namespace

std::string Outcome::ToJson(uint64_t revision) const {
  if (kind == Kind::kSaved) return json::OneLine(DescribeSaved(*this, revision));
  return json::OneLine(kind == Kind::kNotUnderstood
                           ? json::Object({{"error", json::Text(cause)}})
                           : json::Object({{"refusal", DescribeRefusal(*this)}}));
}

}  // namespace sinew::studio
