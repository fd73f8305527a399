#include "sinew/packer/pipeline/definition_waves.h"

#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

using Edges = std::vector<std::vector<size_t>>;

bool Leads(const Edges& edges, size_t from, size_t to) {
  std::set<size_t> seen = {from};
  for (std::vector<size_t> open = {from}; !open.empty() && !seen.contains(to);) {
    const size_t at = open.back();
    open.pop_back();
    for (const size_t next : edges[at]) {
      if (seen.insert(next).second) open.push_back(next);
    }
  }
  return seen.contains(to);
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
  for (size_t i = 0; i < definitions.size(); ++i) {
    for (const size_t named : edges[i]) {
      const std::string& path = definitions[named].definition.path;
      if (!definitions[i].links.contains(path) && Leads(edges, named, i)) {
        definitions[i].exporters.erase(path);
      }
    }
  }
}

void ReportCyclesOfSources(const Project& project, std::span<const ResolvedDefinition> definitions,
                           const Edges& edges, Diagnostics& diagnostics) {
  for (size_t i = 0; i < definitions.size(); ++i) {
    for (const size_t named : edges[i]) {
      const auto source = definitions[i].source_lines.find(definitions[named].definition.path);
      if (source == definitions[i].source_lines.end() || !Leads(edges, named, i)) continue;
      diagnostics.ErrorAt(
          {project.definitions[i].place.file, source->second},
          "clips are made from one another in a cycle: " + Quoted(definitions[i].definition.path) +
              " from " + Quoted(source->first) + (named == i ? "" : ", which leads back to it"),
          "A chain of clips must start at one from a source file.");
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
  Edges users(needs.size());
  std::vector<size_t> unmet(needs.size()), wave;
  for (size_t i = 0; i < needs.size(); ++i) {
    for (const size_t needed : needs[i]) users[needed].push_back(i);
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
  return waves;
}

}  // namespace sinew::packer
