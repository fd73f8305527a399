#ifndef SINEW_STUDIO_SERVER_API_H_
#define SINEW_STUDIO_SERVER_API_H_

#include <functional>
#include <string>

#include "sinew/studio/catalog/bulletin.h"
#include "sinew/studio/catalog/catalog.h"
#include "sinew/studio/catalog/packager.h"
#include "sinew/studio/catalog/previews.h"
#include "sinew/studio/catalog/workspace.h"
#include "sinew/studio/edit/editor.h"
#include "sinew/studio/server/http.h"

namespace sinew::studio::server {

// The routes of studio/web/protocol.ts. Any thread may call it.
class Api {
 public:
  static constexpr std::string_view kPrefix = "/api/";

  Api(const catalog::Workspace& workspace, Editor& editor);

  // For a path that starts with the prefix.
  Response Answer(const Request& request);
  // Lets go of the requests that are waiting.
  void Stop();

 private:
  Response Get(const std::string& route, const Request& request);
  Response Post(const std::string& route, const Request& request);
  Response Status(const std::string& after);
  Response Node(const catalog::Revision& revision, const std::string& path);
  Response PreviewFile(const std::string& key_and_name);
  Response Edit(const Request& request);
  Response Import(const Request& request);
  Response Save(const std::function<Outcome(const Analysis&)>& change);

  const catalog::Workspace& workspace_;
  Editor& editor_;
  catalog::Bulletin bulletin_;
  catalog::Catalog catalog_;
  catalog::Packager packager_;
  catalog::Previews previews_;
};

}  // namespace sinew::studio::server

#endif  // SINEW_STUDIO_SERVER_API_H_
