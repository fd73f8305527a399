#ifndef SINEW_STUDIO_CATALOG_PROBLEM_H_
#define SINEW_STUDIO_CATALOG_PROBLEM_H_

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/studio/catalog/workspace.h"
#include "sinew/studio/edit/pointer.h"

namespace sinew::studio::catalog {

struct Snapshot;

// A message of the packer's, with what it is about.
struct Problem {
  void Write(packer::JsonWriter& json) const;

  packer::Diagnostic message;  // Its file is from the root, and its line is the real one.
  std::optional<std::string> path;
  std::optional<Pointer> at;
};

// For a message that came of the files as they are on disk.
Problem PlainProblem(packer::Diagnostic message, const Workspace& workspace);

// For those that came of a snapshot's scan. The snapshot must have its tree. Errors come first, and
// each message once.
std::vector<Problem> Locate(const packer::Diagnostics& diagnostics, const Snapshot& snapshot,
                            const Workspace& workspace);

void WriteProblems(std::span<const Problem> problems, packer::JsonWriter& json);
std::string ToJson(std::span<const Problem> problems);

// The message's place, if that is a line. Otherwise 0.
int LineOf(const packer::Diagnostic& message);

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_PROBLEM_H_
