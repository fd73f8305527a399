// The only file that sees CLI11, which is slow to compile.

#include "sinew/packer/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <exception>
#include <functional>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/json_writer.h"
#include "sinew/packer/cli/table.h"
#include "sinew/packer/support/number.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

constexpr int kSuccess = 0;
constexpr int kBadInput = 1;
constexpr int kBadUsage = 2;

constexpr int kMostJobs = 1024;

// Adds an option that takes one word. `take` returns whether the word was `expected`.
CLI::Option* AddOption(CLI::App& command, const std::string& name, const std::string& value_name,
                       const std::string& help, const std::string& expected,
                       const std::function<bool(const std::string&)>& take) {
  const auto check = [=](const std::string& word) {
    if (!take(word)) throw CLI::ValidationError(name, Quoted(word) + " is not " + expected);
  };
  return command.add_option_function<std::string>(name, check, help)->type_name(value_name);
}

void AddPositive(CLI::App& command, const std::string& name, const std::string& value_name,
                 const std::string& help, std::optional<double>& number) {
  AddOption(command, name, value_name, help, "a number above 0",
            [&number](const std::string& word) { return (number = ParseFinite(word)) > 0.0; });
}

bool ParseTimes(std::string_view list, std::vector<double>& times) {
  for (size_t comma = 0; comma != std::string_view::npos; list.remove_prefix(comma + 1)) {
    comma = list.find(',');
    const std::optional<double> time = ParseFinite(list.substr(0, comma));
    if (!time) return false;
    times.push_back(*time);
  }
  return true;
}

class CommandLine {
 public:
  explicit CommandLine(CommandContext& context) : context_(context) {
    app_.require_subcommand(0, 1);
    app_.set_version_flag("--version", "sinew " SINEW_VERSION);
    AddPack();
    AddReader("inspect", "Show what is in each partition.", [this] { return Inspect(context_); });
    AddSample();
    AddBench();
  }

  // Gives an exit code, unless there is a command to run.
  std::optional<int> Parse(int argc, char** argv) {
    try {
      app_.parse(argc, app_.ensure_utf8(argv));
      if (chosen_) return std::nullopt;
      std::fputs(app_.help().c_str(), stderr);
    } catch (const CLI::Success& request_for_help) {
      return app_.exit(request_for_help);
    } catch (const CLI::ParseError& error) {
      // The parser may have stopped before it came to this flag.
      context_.json = std::find(argv, argv + argc, std::string_view("--json")) != argv + argc;
      const std::vector<CLI::App*> commands = app_.get_subcommands();
      const std::string command = commands.empty() ? "" : commands[0]->get_name() + " ";
      context_.diagnostics.Error("", error.what(), "See `sinew " + command + "--help`.");
    }
    return kBadUsage;
  }

  CommandOutput Run() const { return chosen_(); }

 private:
  using Command = std::function<CommandOutput()>;

  CLI::App& Add(const std::string& name, const std::string& help, const Command& run) {
    CLI::App& command = *app_.add_subcommand(name, help);
    command.add_flag("--json", context_.json, "Print one JSON document.");
    command.callback([this, run] { chosen_ = run; });
    return command;
  }

  void AddFolder(CLI::App& command, const std::string& name, const std::string& help) {
    AddOption(command, name, "DIR", help, "a folder's name", [this](const std::string& word) {
      context_.folder = word;
      return !word.empty();
    })->required();
  }

  CLI::App& AddReader(const std::string& name, const std::string& help, const Command& run) {
    CLI::App& command = Add(name, help, run);
    AddFolder(command, "OUT", "The packed folder.");
    return command;
  }

  void AddPack() {
    CLI::App& command = Add("pack", "Pack a project, or source files, into partitions.",
                            [this] { return Pack(pack_, context_); });
    command.add_option("INPUT", pack_.inputs, "A project folder, or .gltf, .glb and .bvh files.")
        ->type_name("PATH")
        ->check([](const std::string& word) { return word.empty() ? "a path is empty" : ""; })
        ->required();
    AddFolder(command, "-o,--output", "The folder to write to.");
    AddPositive(command, "--precision", "MM", "The largest error, in millimetres. Default: 0.1.",
                pack_.overrides.precision_mm);
    AddPositive(command, "--scale", "METRES_PER_UNIT",
                "For BVH, which has no units. Default: 0.01.", pack_.overrides.scale);
    pack_.jobs = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostJobs);
    command.add_option("-j,--jobs", pack_.jobs, "How many threads. Default: one for each core.")
        ->type_name("N")
        ->check(CLI::Range(1, kMostJobs).description(""));
    AddOption(command, "--endian", "little|big", "The byte order to write. Default: little.",
              "little or big", [this](const std::string& word) {
                pack_.byte_order = word == "big" ? ByteOrder::kBig : ByteOrder::kLittle;
                return word == "little" || word == "big";
              });
  }

  void AddSample() {
    CLI::App& command = AddReader("sample", "Print a clip's poses, as the runtime plays them.",
                                  [this] { return Sample(sample_, context_); });
    command.add_option("--animation", sample_.animation, "The clip, such as hero/knight/Walk.")
        ->type_name("PATH")
        ->required();
    AddOption(command, "--time", "T[,T...]", "In seconds. Clamped to the clip.",
              "a list of numbers",
              [this](const std::string& word) { return ParseTimes(word, sample_.times); })
        ->required();
    command.add_option("--skeleton", sample_.skeleton, "Default: the one from the clip's source.")
        ->type_name("PATH");
  }

  void AddBench() {
    CLI::App& command = AddReader("bench", "Time the runtime on the packed clips.",
                                  [this] { return Bench(simd_, context_); });
    AddOption(command, "--simd", "sse4|avx2|avx512|neon", "Default: each that this CPU has.",
              "a SIMD target", [this](const std::string& word) {
                for (const SimdTarget target : kSimdTargets) {
                  if (word == SimdTargetName(target)) simd_ = target;
                }
                return simd_.has_value();
              });
  }

  CommandContext& context_;
  CLI::App app_{"Packs character animation for Sinew's runtime.", "sinew"};
  Command chosen_;
  PackOptions pack_;
  SampleOptions sample_;
  std::optional<SimdTarget> simd_;
};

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

void Report(Diagnostic diagnostic) {
  diagnostic.file = diagnostic.file.empty() ? "sinew" : Printable(diagnostic.file);
  const char* severity = diagnostic.severity == Severity::kError ? "error: " : "warning: ";
  diagnostic.place = Printable(diagnostic.place);
  diagnostic.cause = severity + Printable(diagnostic.cause);
  diagnostic.fix = Printable(diagnostic.fix);
  std::fprintf(stderr, "%s\n", diagnostic.ToString().c_str());
}

// Prints all that there is to say, and returns the exit code.
int Finish(int exit_code, std::string output, const CommandContext& context) {
  for (const Diagnostic& diagnostic : context.diagnostics.all()) Report(diagnostic);
  if (exit_code != kSuccess && context.json) output = FailureAsJson(context.diagnostics);
  if (std::fputs(output.c_str(), stdout) == EOF || std::fflush(stdout) != 0) {
    Report({.cause = "cannot write to standard output"});
    return kBadInput;
  }
  return exit_code;
}

}  // namespace

int RunCommandLine(int argc, char** argv, std::vector<Module> modules) {
  CommandContext context = {std::move(modules)};
  CommandLine command_line(context);
  if (const std::optional<int> exit_code = command_line.Parse(argc, argv)) {
    return Finish(*exit_code, "", context);
  }

  CommandOutput output;
  try {
    output = command_line.Run();
  } catch (const std::bad_alloc&) {
    context.diagnostics.Error("", "out of memory");
  } catch (const std::exception& error) {
    context.diagnostics.Error("", error.what());
  }
  return output ? Finish(kSuccess, std::move(*output), context) : Finish(kBadInput, "", context);
}

}  // namespace sinew::packer
