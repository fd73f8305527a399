#ifndef SINEW_STUDIO_SERVER_PAGE_H_
#define SINEW_STUDIO_SERVER_PAGE_H_

#include <span>
#include <string_view>

#include "sinew/studio/server/http.h"

namespace sinew::studio::server {

struct PageFile {
  std::string_view path;  // It starts with `/`.
  std::string_view bytes;
};

// The files of studio/web's site. The build writes this function.
std::span<const PageFile> EmbeddedPage();

Response ServePage(std::span<const PageFile> page, const Request& request);

}  // namespace sinew::studio::server

#endif  // SINEW_STUDIO_SERVER_PAGE_H_
