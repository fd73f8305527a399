#include "sinew/studio/edit/trial.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "sinew/packer/project/partition_tree.h"
#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/edits.h"
#include "sinew/studio/edit/refusal.h"
#include "sinew/studio/edit/rules.h"

namespace sinew::studio {
namespace {

using json::Value;
using packer::Quoted;
using Edits = std::vector<Value>;
using Assignments = std::map<std::string, std::string>;  // Partitions, by paths.

struct Attempt {
  bool is_accepted() const { return !refusal && faults.empty(); }

  std::unique_ptr<Draft> draft;
  std::optional<Refusal> refusal;
  size_t refused_edit = 0;
  std::vector<Fault> faults;
};

// A way to mend a broken rule: which asset goes to which partition.
using Remedy = std::pair<std::string, std::string> (*)(const Fault& fault);
constexpr Remedy kRemedies[] = {
    [](const Fault& fault) { return std::pair(fault.used, std::string(packer::kFreeName)); },
    [](const Fault& fault) { return std::pair(fault.used, fault.common_ancestor); },
    [](const Fault& fault) { return std::pair(fault.root, fault.partition_of_used); },
};

Edits With(Edits edits, const Assignments& assignments) {
  std::map<std::string, std::vector<std::string>> paths;
  for (const auto& [path, partition] : assignments) paths[partition].push_back(path);
  edits.reserve(edits.size() + paths.size());
  for (const auto& [partition, its] : paths) {
    edits.push_back(json::Object({{"op", json::Text("assign")},
                                  {"paths", json::Texts(its)},
                                  {"partition", json::Text(partition)}}));
  }
  return edits;
}

std::string LabelOf(const std::string& first, const Assignments& assignments) {
  const std::string& partition = assignments.at(first);
  const std::string what =
      Quoted(first) +
      (assignments.size() > 1 ? " and " + packer::Grouped(assignments.size() - 1) + " more" : "");
  if (partition == packer::kFreeName) return "Make " + what + " free";
  const bool is_one = std::ranges::all_of(
      assignments, [&](const auto& assignment) { return assignment.second == partition; });
  return "Move " + what + " to " + Quoted(partition) + (is_one ? "" : " and other partitions");
}

// To assign again what the user is assigning would fix nothing.
bool Assigns(const Edits& edits, const std::string& path) {
  return std::ranges::any_of(edits, [&](const Value& edit) {
    return edit["op"].string == "assign" &&
           std::ranges::count(edit["paths"].children, path, &Value::string) > 0;
  });
}

class Trial {
 public:
  Trial(const WorkingCopy& working_copy, const Analysis& analysis)
      : working_copy_(working_copy), analysis_(analysis), judge_(working_copy, analysis) {}

  Attempt Run(const Edits& edits) {
    Attempt attempt = {std::make_unique<Draft>(working_copy_, analysis_)};
    try {
      for (; attempt.refused_edit < edits.size(); ++attempt.refused_edit) {
        ApplyEdit(*attempt.draft, edits[attempt.refused_edit]);
      }
    } catch (Refusal& refusal) {
      attempt.refusal = std::move(refusal);
      return attempt;
    }
    if (attempt.draft->mere_renames < edits.size()) {
      attempt.faults = judge_.NewFaultsOf(*attempt.draft);
    }
    return attempt;
  }

  std::vector<Outcome::Fix> FixesOf(const Edits& edits, const Attempt& attempt) {
    if (attempt.refusal) {
      for (const Refusal::Offer& offer : attempt.refusal->offers) {
        TryOffer(edits, attempt.refused_edit, offer);
      }
    } else {
      for (const Remedy remedy : kRemedies) TryRemedy(edits, attempt.faults, remedy, "");
    }
    return std::move(fixes_);
  }

 private:
  void TryOffer(Edits edits, size_t refused, const Refusal::Offer& offer) {
    const std::string op = edits[refused]["op"].string;
    for (size_t i = 0; i < edits.size(); ++i) {
      if (i == refused || (offer.is_for_all && edits[i]["op"].string == op)) {
        json::Put(edits[i], offer.key, offer.value);
      }
    }
    const Attempt attempt = Run(edits);
    if (attempt.is_accepted()) return Add(offer.label, edits);
    if (!attempt.refusal) TryRemedy(edits, attempt.faults, kRemedies[0], offer.label + ". ");
  }

  // What is mended may bring the next fault to light.
  void TryRemedy(const Edits& edits, std::vector<Fault> faults, Remedy remedy,
                 const std::string& label) {
    constexpr int kMostRounds = 16;
    const std::string first = remedy(faults[0]).first;
    Assignments assignments;
    for (int round = 0; round < kMostRounds; ++round) {
      const Assignments before = assignments;
      for (const Fault& fault : faults) {
        const auto [path, partition] = remedy(fault);
        if (fault.is_cycle() || (partition != packer::kFreeName && Assigns(edits, path))) return;
        assignments[path] = partition;
      }
      if (assignments == before) return;
      const Edits mended = With(edits, assignments);
      Attempt attempt = Run(mended);
      if (attempt.is_accepted()) return Add(label + LabelOf(first, assignments), mended);
      if (attempt.refusal) return;
      faults = std::move(attempt.faults);
    }
  }

  void Add(std::string label, const Edits& edits) {
    fixes_.push_back({std::move(label), json::OneLine(json::List(edits))});
  }

  const WorkingCopy& working_copy_;
  const Analysis& analysis_;
  Judge judge_;
  std::vector<Outcome::Fix> fixes_;
};

}  // namespace

std::variant<std::unique_ptr<Draft>, Outcome> Try(const std::vector<json::Value>& edits,
                                                  const WorkingCopy& working_copy,
                                                  const Analysis& analysis) {
  Trial trial(working_copy, analysis);
  Attempt attempt = trial.Run(edits);
  if (attempt.is_accepted()) return std::move(attempt.draft);
  Outcome outcome = {.kind = Outcome::Kind::kRefused};
  if (attempt.refusal) {
    outcome.cause = attempt.refusal->cause;
    outcome.users = attempt.refusal->users;
  } else {
    outcome.cause = attempt.faults[0].cause;
  }
  outcome.fixes = trial.FixesOf(edits, attempt);
  return outcome;
}

}  // namespace sinew::studio
