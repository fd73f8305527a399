#include "sinew/packer/cli/report.h"

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <string>

#include "sinew/packer/cli/table.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sinew::packer {
namespace {

std::string FailureAsJson(const Diagnostics& diagnostics) {
  JsonWriter json;
  json.BeginObject();
  for (const Severity severity : {Severity::kError, Severity::kWarning}) {
    json.Key(severity == Severity::kError ? "errors" : "warnings").BeginArray();
    for (const Diagnostic& diagnostic : diagnostics.all()) {
      if (diagnostic.severity == severity) json.String(diagnostic.ToString());
    }
    json.EndArray();
  }
  return json.EndObject().Finish();
}

void Print(Diagnostic diagnostic) {
  diagnostic.file = diagnostic.file.empty() ? "sinew" : Printable(diagnostic.file);
  const char* severity = diagnostic.severity == Severity::kError ? "error: " : "warning: ";
  diagnostic.place = Printable(diagnostic.place);
  diagnostic.cause = severity + Printable(diagnostic.cause);
  diagnostic.fix = Printable(diagnostic.fix);
  std::fprintf(stderr, "%s\n", diagnostic.ToString().c_str());
}

}  // namespace

bool Report(const CommandOutput& output, const CommandContext& context) {
  for (const Diagnostic& diagnostic : context.diagnostics.all()) Print(diagnostic);
  const std::string text = output         ? *output
                           : context.json ? FailureAsJson(context.diagnostics)
                                          : "";
  if (std::fputs(text.c_str(), stdout) != EOF && std::fflush(stdout) == 0) return true;
  Print({.cause = "cannot write to standard output"});
  return false;
}

Progress ShowProgress() {
  using Clock = std::chrono::steady_clock;
  const bool in_place = isatty(fileno(stderr)) != 0;
  const std::chrono::milliseconds pause(in_place ? 200 : 5000);
  return [=, last = Clock::time_point(), shown = size_t{0}](size_t done, size_t count) mutable {
    if (done == 1) last = Clock::now();
    if (done == count) {
      if (in_place && shown > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(shown), "");
      shown = 0;
    } else if (Clock::now() - last >= pause) {
      last = Clock::now();
      const std::string line = "Compiled " + Grouped(done) + " of " + Grouped(count) + " (" +
                               std::to_string(100 * done / count) + "%)";
      std::fprintf(stderr, in_place ? "\r%s" : "%s\n", line.c_str());
      shown = line.size();
    }
  };
}

}  // namespace sinew::packer
