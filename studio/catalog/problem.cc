#include "sinew/studio/catalog/problem.h"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <set>
#include <string_view>
#include <utility>
#include <variant>

#include "sinew/studio/catalog/snapshot.h"
#include "sinew/studio/edit/paths.h"

namespace sinew::studio::catalog {
namespace {

class Locator {
 public:
  Locator(const Snapshot& snapshot, const Workspace& workspace)
      : snapshot_(snapshot), workspace_(workspace) {}

  Problem Locate(packer::Diagnostic message) const {
    const ProjectFile* file = FindFile(message.file);
    const int line = LineOf(message);
    message.cause = WithRealLine(std::move(message.cause));
    Problem problem = PlainProblem(std::move(message), workspace_);
    if (file == nullptr) {
      problem.path = SubjectInSource(problem.message);
    } else if (line == 0 || file->parsed == nullptr) {
      // A definition's warnings have no line, and start with its path.
      problem.path = QuotedPath("", problem.message.cause).value_or(AsPath(file->container));
    } else {
      SpreadFile::Location location = file->spread.Locate(line);
      problem.message.place = std::to_string(location.line);
      const bool is_in_tree = snapshot_.tree.Find(location.path) != nullptr;
      problem.path = is_in_tree ? location.path : AsPath(file->container);
      if (is_in_tree) problem.at = std::move(location.at);
    }
    return problem;
  }

 private:
  const ProjectFile* FindFile(const std::string& name) const {
    const auto found = snapshot_.scan->project_files.find(name);
    return found == snapshot_.scan->project_files.end() ? nullptr : found->second.get();
  }

  // A cause may end with another place, as FILE:LINE.
  std::string WithRealLine(std::string cause) const {
    const size_t start = cause.find(workspace_.root), colon = cause.rfind(':');
    if (start >= colon || colon == std::string::npos) return cause;
    const ProjectFile* file = FindFile(cause.substr(start, colon - start));
    const int line = LineOf({.place = cause.substr(colon + 1)});
    if (file == nullptr || line == 0) return cause;
    return cause.substr(0, colon + 1) + std::to_string(file->spread.Locate(line).line);
  }

  // The node whose path is `start` and then the name in quotes that the text begins with.
  std::optional<std::string> QuotedPath(const std::string& start, std::string_view text) const {
    if (!text.starts_with('\'')) return std::nullopt;
    for (size_t end = text.find('\'', 1); end != text.npos; end = text.find('\'', end + 1)) {
      const Tree::Row* row = snapshot_.tree.Find(std::string(start).append(text, 1, end - 1));
      if (row != nullptr) return row->path;
    }
    return std::nullopt;
  }

  std::optional<std::string> SubjectInSource(const packer::Diagnostic& message) const {
    constexpr std::string_view kClip = "clip ";
    std::string path = StemOf(message.file);
    if (path.empty() || snapshot_.tree.Find(path) == nullptr) return std::nullopt;
    if (!message.place.starts_with(kClip)) return path;
    return QuotedPath(path + "/", message.place.substr(kClip.size())).value_or(path);
  }

  const Snapshot& snapshot_;
  const Workspace& workspace_;
};

}  // namespace

void Problem::Write(packer::JsonWriter& json) const {
  const bool is_error = message.severity == packer::Severity::kError;
  json.BeginObject().Key("severity").String(is_error ? "error" : "warning");
  json.Key("file").String(message.file).Key("place").String(message.place);
  json.Key("cause").String(message.cause).Key("fix").String(message.fix);
  if (path) json.Key("path").String(*path);
  if (at) {
    json.Key("at").BeginArray();
    for (const Step& step : *at) {
      const std::string* key = std::get_if<std::string>(&step);
      key != nullptr ? json.String(*key) : json.Integer(std::get<size_t>(step));
    }
    json.EndArray();
  }
  json.EndObject();
}

Problem PlainProblem(packer::Diagnostic message, const Workspace& workspace) {
  for (std::string* text : {&message.file, &message.cause, &message.fix}) {
    *text = workspace.FromRoot(std::move(*text));
  }
  return {std::move(message)};
}

std::vector<Problem> Locate(const packer::Diagnostics& diagnostics, const Snapshot& snapshot,
                            const Workspace& workspace) {
  const Locator locator(snapshot, workspace);
  std::set<std::string> seen;
  std::vector<Problem> problems;
  for (const packer::Diagnostic& message : diagnostics.all()) {
    if (seen.insert(message.ToString()).second) problems.push_back(locator.Locate(message));
  }
  std::ranges::stable_partition(problems, [](const Problem& problem) {
    return problem.message.severity == packer::Severity::kError;
  });
  return problems;
}

void WriteProblems(std::span<const Problem> problems, packer::JsonWriter& json) {
  json.BeginArray();
  for (const Problem& problem : problems) problem.Write(json);
  json.EndArray();
}

std::string ToJson(std::span<const Problem> problems) {
  packer::JsonWriter json;
  WriteProblems(problems, json);
  return json.Finish();
}

int LineOf(const packer::Diagnostic& message) {
  int line = 0;
  const char* end = message.place.data() + message.place.size();
  return std::from_chars(message.place.data(), end, line).ptr == end ? line : 0;
}

}  // namespace sinew::studio::catalog
