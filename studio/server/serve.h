#ifndef SINEW_STUDIO_SERVER_SERVE_H_
#define SINEW_STUDIO_SERVER_SERVE_H_

#include <span>
#include <string>

#include "sinew/packer/cli/commands.h"
#include "sinew/studio/server/page.h"

namespace sinew::studio::server {

struct ServeOptions {
  std::string project;
  std::string output;  // If it is empty, `packed` in the project.
  int port = 0;
  std::span<const PageFile> page;
};

// `sinew studio`. It prints the page's address, and serves until it is interrupted.
packer::CommandOutput Serve(const ServeOptions& options, packer::CommandContext& context);

}  // namespace sinew::studio::server

#endif  // SINEW_STUDIO_SERVER_SERVE_H_
