#include "sinew/studio/command_line.h"

#include <charconv>
#include <cstdint>
#include <string>
#include <system_error>
#include <utility>

#include "sinew/packer/cli/added_command.h"
#include "sinew/studio/server/page.h"
#include "sinew/studio/server/serve.h"

namespace sinew::studio {

int RunWithStudio(int argc, char** argv, std::vector<packer::Module> modules) {
  server::ServeOptions options = {.page = server::EmbeddedPage()};
  const auto path = [](std::string& kept) {
    return [&kept](const std::string& word) { return !(kept = word).empty(); };
  };
  const auto port = [&](const std::string& word) {
    uint16_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    options.port = number;
    return error == std::errc() && end == word.data() + word.size();
  };
  const packer::AddedCommand studio[] = {
      {.name = "studio",
       .help = "Edit a project in the browser.",
       .options = {{"PROJECT", "DIR", "A project folder, which may be empty.", "a folder's name",
                    path(options.project), /*is_required=*/true},
                   {"-o,--output", "DIR", "Where to package it. Default: packed, in the project.",
                    "a folder's name", path(options.output)},
                   {"--port", "N", "Default: any that is free.", "a number up to 65535", port}},
       .run = [&](packer::CommandContext& context) { return Serve(options, context); }}};
  return RunCommandLine(argc, argv, std::move(modules), studio);
}

}  // namespace sinew::studio
