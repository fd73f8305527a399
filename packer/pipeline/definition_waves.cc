#include "sinew/packer/pipeline/definition_waves.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "sinew/packer/project/limits.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using Edges = std::vector<std::vector<size_t>>;

Edges Reversed(const Edges& edges) {
  Edges reversed(edges.size());
  for (size_t from = 0; from < edges.size(); ++from) {
    for (const size_t to : edges[from]) reversed[to].push_back(from);
  }
  return reversed;
}

// Each comes when a depth-first search has done with all that it leads to.
std::vector<size_t> InOrderOfFinishing(const Edges& edges) {
  std::vector<size_t> order, followed(edges.size()), path;
  std::vector<bool> seen(edges.size());
  const auto enter = [&](size_t node) {
    if (!seen[node]) path.push_back(node);
    seen[node] = true;
  };
  for (size_t start = 0; start < edges.size(); ++start) {
    for (enter(start); !path.empty();) {
      if (const size_t at = path.back(); followed[at] < edges[at].size()) {
        enter(edges[at][followed[at]++]);
      } else {
        order.push_back(at);
        path.pop_back();
      }
    }
  }
  return order;
}

// Gives the same number to just those that lead to each other, by Kosaraju's algorithm.
std::vector<size_t> NumberCycles(const Edges& edges) {
  constexpr size_t kUnnumbered = SIZE_MAX;
  const Edges users = Reversed(edges);
  const std::vector<size_t> order = InOrderOfFinishing(edges);
  std::vector<size_t> numbers(edges.size(), kUnnumbered), open;
  for (auto start = order.rbegin(); start != order.rend(); ++start) {
    for (open.push_back(*start); !open.empty();) {
      const size_t at = open.back();
      open.pop_back();
      if (numbers[at] != kUnnumbered) continue;
      numbers[at] = *start;
      open.insert(open.end(), users[at].begin(), users[at].end());
    }
  }
  return numbers;
}

Edges EdgesOf(std::span<const ResolvedDefinition> definitions) {
  std::unordered_map<std::string_view, size_t> places;
  for (size_t i = 0; i < definitions.size(); ++i) places.emplace(definitions[i].definition.path, i);
  Edges edges(definitions.size());
  for (size_t i = 0; i < definitions.size(); ++i) {
    const auto add = [&](const std::string& path) {
      const auto place = places.find(path);
      if (place != places.end()) edges[i].push_back(place->second);
    };
    for (const std::string& path : definitions[i].exporters) add(path);
    for (const auto& [path, line] : definitions[i].source_lines) add(path);
  }
  return edges;
}

void BreakCyclesOfIds(std::span<ResolvedDefinition> definitions) {
  const Edges edges = EdgesOf(definitions);
  const std::vector<size_t> cycles = NumberCycles(edges);
  for (size_t i = 0; i < definitions.size(); ++i) {
    for (const size_t named : edges[i]) {
      const std::string& path = definitions[named].definition.path;
      if (!definitions[i].links.contains(path) && cycles[named] == cycles[i]) {
        definitions[i].exporters.erase(path);
      }
    }
  }
}

void ReportCyclesOfSources(const Project& project, std::span<const ResolvedDefinition> definitions,
                           const Edges& edges, Diagnostics& diagnostics) {
  const std::vector<size_t> cycles = NumberCycles(edges);
  for (size_t i = 0; i < definitions.size(); ++i) {
    for (const size_t named : edges[i]) {
      const auto source = definitions[i].source_lines.find(definitions[named].definition.path);
      if (source == definitions[i].source_lines.end() || cycles[named] != cycles[i]) continue;
      diagnostics.ErrorAt(
          {project.definitions[i].place.file, source->second},
          "clips are made from one another in a cycle: " + Quoted(definitions[i].definition.path) +
              " from " + Quoted(source->first) + (named == i ? "" : ", which leads back to it"),
          "A chain of clips must start at one from a source file.");
    }
  }
}

// A clip repeats the steps of all before it. Those after one that is refused are never compiled.
void RefuseLongChains(const Project& project, std::span<ResolvedDefinition> definitions,
                      const Edges& needs, const Edges& waves, Diagnostics& diagnostics) {
  std::vector<size_t> lengths(definitions.size(), 1);
  for (const std::vector<size_t>& wave : waves) {
    for (const size_t i : wave) {
      for (const size_t named : needs[i]) {
        if (!definitions[i].source_lines.contains(definitions[named].definition.path)) continue;
        lengths[i] = std::max(lengths[i], lengths[named] + 1);
      }
      if (lengths[i] != kMaxClipChain + 1) continue;
      definitions[i].is_sound = false;
      diagnostics.ErrorAt(project.definitions[i].place,
                          Quoted(definitions[i].definition.path) +
                              " ends a longer chain of clips than the limit of " +
                              Grouped(kMaxClipChain),
                          "Merge some of the steps.");
    }
  }
}

}  // namespace

std::vector<std::vector<size_t>> OrderInWaves(const Project& project,
                                              std::span<ResolvedDefinition> definitions,
                                              Diagnostics& diagnostics) {
  BreakCyclesOfIds(definitions);
  const Edges needs = EdgesOf(definitions);
  ReportCyclesOfSources(project, definitions, needs, diagnostics);
  const Edges users = Reversed(needs);
  std::vector<size_t> unmet(needs.size()), wave;
  for (size_t i = 0; i < needs.size(); ++i) {
    unmet[i] = needs[i].size();
    if (unmet[i] == 0) wave.push_back(i);
  }
  std::vector<std::vector<size_t>> waves;
  while (!wave.empty()) {
    for (const size_t done : waves.emplace_back(std::exchange(wave, {}))) {
      for (const size_t user : users[done]) {
        if (--unmet[user] == 0) wave.push_back(user);
      }
    }
  }
  RefuseLongChains(project, definitions, needs, waves, diagnostics);
  return waves;
}

}  // namespace sinew::packer
