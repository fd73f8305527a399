#include "sinew/studio/server/page.h"

#include <algorithm>
#include <string>
#include <utility>

namespace sinew::studio::server {
namespace {

const char* TypeOf(std::string_view path) {
  constexpr std::pair<const char*, const char*> kTypes[] = {
      {".css", "text/css; charset=utf-8"},       {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"}, {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"},     {".wasm", "application/wasm"}};
  for (const auto& [extension, type] : kTypes) {
    if (path.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

}  // namespace

Response ServePage(std::span<const PageFile> page, const Request& request) {
  const std::string path = request.path == "/" ? "/index.html" : request.path;
  const auto file = std::ranges::find(page, path, &PageFile::path);
  if (request.method != "GET" || file == page.end()) return Failure(404, "There is no such file.");
  return {.body = std::string(file->bytes), .type = TypeOf(path)};
}

}  // namespace sinew::studio::server
