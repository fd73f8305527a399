#include "sinew/studio/server/serve.h"

#include <signal.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <thread>

#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/cli/report.h"
#include "sinew/packer/import/source_file.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/studio/catalog/workspace.h"
#include "sinew/studio/edit/editor.h"
#include "sinew/studio/edit/paths.h"
#include "sinew/studio/server/api.h"
#include "sinew/studio/server/guard.h"
#include "sinew/studio/server/http.h"
#include "sinew/studio/server/state_folder.h"

namespace sinew::studio::server {
namespace {

std::optional<catalog::Workspace> OpenWorkspace(const ServeOptions& options,
                                                packer::CommandContext& context) {
  if (packer::KindOfPath(options.project) != packer::PathKind::kFolder) {
    context.diagnostics.ErrorAt({options.project}, "there is no such folder",
                                "Give a project's folder. For a new project, make an empty one.");
    return std::nullopt;
  }
  const std::optional<TypeRegistry> types = RegisterTypes(context);
  if (!types) return std::nullopt;
  const std::string root = Absolute(options.project);
  return catalog::Workspace{
      .root = root,
      .output = options.output.empty() ? root + "/packed" : Absolute(options.output),
      .modules = context.modules,
      .types = *types,
      .jobs = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1)};
}

// Keeps the signals that end a program for Wait(). Make it before any thread, as they inherit this.
class Interrupts {
 public:
  Interrupts() {
    sigemptyset(&signals_);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals_, number);
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  }

  // A second one ends the program at once.
  void Wait() const {
    int number = 0;
    sigwait(&signals_, &number);
    pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
  }

 private:
  sigset_t signals_;
};

std::string Greeting(const std::string& address, bool as_json) {
  if (!as_json) return "Studio is at " + address + "\nCtrl+C stops it.\n";
  return packer::JsonWriter().BeginObject().Key("address").String(address).EndObject().Finish();
}

}  // namespace

packer::CommandOutput Serve(const ServeOptions& options, packer::CommandContext& context) {
  const std::optional<catalog::Workspace> workspace = OpenWorkspace(options, context);
  if (!workspace) return std::nullopt;
  HttpServer server(Guard::Headers(), packer::kMaxSourceBytes);
  const std::optional<int> port = server.Bind(options.port);
  if (!port) {
    context.diagnostics.Error("",
                              "port " + std::to_string(options.port) + " is in use, or not allowed",
                              "Choose another, or leave --port out for a free one.");
    return std::nullopt;
  }
  const StateFolder state(*workspace, context.diagnostics);
  if (context.diagnostics.has_errors()) return std::nullopt;
  const std::unique_ptr<Editor> editor =
      Editor::Open({workspace->root, workspace->output, workspace->modules}, context.diagnostics);
  if (editor == nullptr) return std::nullopt;

  const Interrupts interrupts;
  const Guard guard(*port);
  Api api(*workspace, *editor);
  server.Start([&](const Request& request) {
    const bool is_api = request.path.starts_with(Api::kPrefix);
    if (std::optional refusal = guard.Check(request, /*needs_token=*/is_api)) return *refusal;
    return is_api ? api.Answer(request) : ServePage(options.page, request);
  });
  const bool is_announced = Report(Greeting(guard.Address(), context.json), context);
  context.diagnostics = {};
  if (is_announced) interrupts.Wait();
  api.Stop();
  server.Stop();
  return is_announced ? packer::CommandOutput("") : std::nullopt;
}

}  // namespace sinew::studio::server
