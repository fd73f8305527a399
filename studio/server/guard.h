#ifndef SINEW_STUDIO_SERVER_GUARD_H_
#define SINEW_STUDIO_SERVER_GUARD_H_

#include <optional>
#include <string>

#include "sinew/studio/server/http.h"

namespace sinew::studio::server {

// Lets in only the requests of Studio's own page.
class Guard {
 public:
  explicit Guard(int port);

  // What every response says, to keep other sites out of the page and the page from other sites.
  static Request::Fields Headers();

  // The page's address, with the token.
  std::string Address() const;
  // Gives a refusal, or nothing. The page's own files need no token.
  std::optional<Response> Check(const Request& request, bool needs_token) const;

 private:
  bool IsOwnHost(const std::string& host) const;

  const int port_;
  const std::string token_;
};

}  // namespace sinew::studio::server

#endif  // SINEW_STUDIO_SERVER_GUARD_H_
