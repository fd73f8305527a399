// The only file that sees CLI11, which is slow to compile.

#include "sinew/packer/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <functional>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "sinew/packer/cli/added_command.h"
#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/report.h"
#include "sinew/packer/project/schema.h"
#include "sinew/packer/support/number.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/this_program.h"

namespace sinew::packer {
namespace {

constexpr int kSuccess = 0;
constexpr int kBadInput = 1;
constexpr int kBadUsage = 2;

constexpr int kMostJobs = 1024;
constexpr int kMostFrames = 1'000'000'000;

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

// The arguments as the parser wants them: last first. It takes a word in brackets for a list,
// unless each of its characters is doubled.
std::vector<std::string> WordsToParse(int argc, char** argv) {
  std::vector<std::string> words;
  for (int i = argc - 1; i > 0; --i) {
    const std::string_view given = argv[i];
    const size_t times = given.starts_with('[') && given.ends_with(']') ? 2 : 1;
    std::string& word = words.emplace_back();
    for (const char c : given) word.append(times, c);
  }
  return words;
}

class CommandLine {
 public:
  CommandLine(CommandContext& context, std::span<const AddedCommand> added) : context_(context) {
    app_.require_subcommand(0, 1);
    app_.set_version_flag("--version", "sinew " SINEW_VERSION);
    AddPack();
    AddInspect();
    AddSample();
    AddPlay();
    AddBench();
    AddExport();
    Add("schema", "Print the JSON Schema of sinew.json.",
        [this] { return ProjectSchema(context_.modules); });
    for (const AddedCommand& command : added) AddAnother(command);
    AddCompileAndLink();
  }

  // Gives an exit code, unless there is a command to run.
  std::optional<int> Parse(int argc, char** argv) {
    try {
      app_.parse(WordsToParse(argc, app_.ensure_utf8(argv)));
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

  static void AddPath(CLI::App& command, const std::string& name, const std::string& value_name,
                      const std::string& help, std::string& path, bool required = false) {
    AddOption(command, name, value_name, help, "a path", [&path](const std::string& word) {
      return !(path = word).empty();
    })->required(required);
  }

  void AddAnother(const AddedCommand& added) {
    CLI::App& command = Add(added.name, added.help, [this, &added] { return added.run(context_); });
    for (const AddedCommand::Option& option : added.options) {
      AddOption(command, option.name, option.value_name, option.help, option.expected, option.take)
          ->required(option.is_required);
    }
  }

  void AddPack() {
    PipelineOptions& options = pack_.pipeline;
    CLI::App& command = Add("pack", "Pack a project, or source files, into partitions.", [this] {
      const std::string user = no_cache_ ? "" : UserCacheFolder();
      if (pack_.pipeline.cache.empty() && !user.empty())
        pack_.pipeline.cache = user + "/sinew/pack";
      pack_.pipeline.cache_bytes =
          static_cast<uint64_t>(std::min(cache_megabytes_.value_or(10'000), 1e12) * 1e6);
      return Pack(pack_, context_);
    });
    command
        .add_option("INPUT", options.inputs,
                    "A project folder, or .gltf, .glb, .fbx and .bvh files.")
        ->type_name("PATH")
        ->check([](const std::string& word) { return word.empty() ? "a path is empty" : ""; })
        ->required();
    AddFolder(command, "-o,--output", "The folder to write to.");
    AddCompileFlags(command);
    AddBaseline(command);
    command.add_flag("--watch", pack_.watch, "Pack again whenever a file changes.");
    AddPath(command, "--cache", "DIR", "Default: sinew/pack in the user's cache folder.",
            options.cache);
    AddPositive(command, "--cache-size", "MB", "The most that the cache keeps. Default: 10,000.",
                cache_megabytes_);
    command.add_flag("--no-cache", no_cache_, "Neither read nor write a cache.")
        ->excludes("--cache");
  }

  void AddCompileAndLink() {
    const std::string list =
        "A line for each file: its name in the project, a tab, and where it is.";
    CLI::App& compile = Add("compile", "For build systems: compile one source to an object file.",
                            [this] { return Compile(pack_, source_, object_file_, context_); });
    AddPath(compile, "LIST", "FILE", list, pack_.pipeline.listing, true);
    AddPath(compile, "--source", "NAME", "The one to compile.", source_, true);
    AddPath(compile, "-o,--output", "FILE", "The object file.", object_file_, true);
    AddCompileFlags(compile);

    CLI::App& link = Add("link", "For build systems: link object files into partitions.",
                         [this] { return Pack(pack_, context_); });
    AddPath(link, "LIST", "FILE", list + " Then another tab and its object file.",
            pack_.pipeline.listing, true);
    AddFolder(link, "-o,--output", "The folder to write to.");
    AddCompileFlags(link);
    AddBaseline(link);
  }

  void AddBaseline(CLI::App& command) {
    AddPath(command, "--baseline", "DIR", "A shipped build, whose free assets stay where they are.",
            pack_.pipeline.baseline);
  }

  void AddCompileFlags(CLI::App& command) {
    AddPositive(command, "--precision", "MM", "The largest error, in millimetres. Default: 0.1.",
                pack_.pipeline.overrides.precision_mm);
    AddPositive(command, "--scale", "METRES_PER_UNIT",
                "For BVH, which has no units. Default: 0.01.", pack_.pipeline.overrides.scale);
    pack_.jobs = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostJobs);
    command.add_option("-j,--jobs", pack_.jobs, "How many threads. Default: one for each core.")
        ->type_name("N")
        ->check(CLI::Range(1, kMostJobs).description(""));
    AddOption(command, "--endian", "little|big", "The byte order to write. Default: little.",
              "little or big", [this](const std::string& word) {
                pack_.pipeline.compile.byte_order =
                    word == "big" ? ByteOrder::kBig : ByteOrder::kLittle;
                return word == "little" || word == "big";
              });
  }

  void AddInspect() {
    CLI::App& command = AddReader("inspect", "Show what is in each partition, and why.",
                                  [this] { return Inspect(inspected_, context_); });
    AddPath(command, "--why", "PATH", "Show only why this asset is where it is.", inspected_);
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

  void AddPlay() {
    CLI::App& command = AddReader("play", "Run a scene without a screen.",
                                  [this] { return Play(play_, context_); });
    AddPath(command, "--scene", "PATH", "The scene, such as levels/arena.", play_.scene, true);
    command.add_option("--frames", play_.frames, "How many steps to take.")
        ->type_name("N")
        ->check(CLI::Range(0, kMostFrames).description(""))
        ->required();
    AddOption(command, "--step", "SECONDS", "The length of each. Default: 1/60.",
              "a number from 0 to 1,000,000", [this](const std::string& word) {
                const double seconds = ParseFinite(word).value_or(-1);
                play_.step = SecondsToTicks(seconds);
                return seconds >= 0 && seconds <= 1e6;
              });
    AddPath(command, "--inputs", "FILE", "A script of controls, parameters and triggers, in JSON.",
            play_.inputs);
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

  void AddExport() {
    CLI::App& command = AddReader("export", "Write a packed character and its clips as glTF.",
                                  [this] { return Export(export_, context_); });
    AddPath(command, "--character", "PATH", "The character, such as hero/knight/character.",
            export_.character, true);
    AddOption(command, "-o,--output", "FILE.glb", "The file to write.", "a name that ends in .glb",
              [this](const std::string& word) {
                return EndsWithIgnoringCase(export_.file = word, ".glb");
              })
        ->required();
  }

  CommandContext& context_;
  CLI::App app_{"Packs character animation for Sinew's runtime.", "sinew"};
  Command chosen_;
  PackOptions pack_;
  std::optional<double> cache_megabytes_;
  bool no_cache_ = false;
  std::string source_, object_file_;
  std::string inspected_;
  SampleOptions sample_;
  PlayOptions play_;
  ExportOptions export_;
  std::optional<SimdTarget> simd_;
};

}  // namespace

int RunCommandLine(int argc, char** argv, std::vector<Module> modules) {
  return RunCommandLine(argc, argv, std::move(modules), {});
}

int RunCommandLine(int argc, char** argv, std::vector<Module> modules,
                   std::span<const AddedCommand> added) {
  CommandContext context = {std::move(modules)};
  CommandLine command_line(context, added);
  if (const std::optional<int> exit_code = command_line.Parse(argc, argv)) {
    const CommandOutput nothing_more = *exit_code == kSuccess ? CommandOutput("") : std::nullopt;
    return Report(nothing_more, context) ? *exit_code : kBadInput;
  }

  CommandOutput output;
  try {
    output = command_line.Run();
  } catch (const std::bad_alloc&) {
    context.diagnostics.Error("", "out of memory");
  } catch (const std::exception& error) {
    context.diagnostics.Error("", error.what());
  }
  return Report(output, context) && output ? kSuccess : kBadInput;
}

}  // namespace sinew::packer
