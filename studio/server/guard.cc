#include "sinew/studio/server/guard.h"

#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>

#include "sinew/packer/support/digest.h"

namespace sinew::studio::server {
namespace {

std::string RandomToken() {
  std::random_device system("/dev/urandom");
  std::uniform_int_distribution<uint64_t> any;
  return packer::Hex(packer::Digest{any(system), any(system)});
}

// The time that it takes does not tell how much of a guess was right.
bool EqualsInConstantTime(std::string_view guess, std::string_view secret) {
  if (guess.size() != secret.size()) return false;
  volatile int difference = 0;
  for (size_t i = 0; i < secret.size(); ++i) difference = difference | (guess[i] ^ secret[i]);
  return difference == 0;
}

}  // namespace

Guard::Guard(int port) : port_(port), token_(RandomToken()) {}

Request::Fields Guard::Headers() {
  return {{"Cache-Control", "no-store"},
          {"Content-Security-Policy",
           "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
           "img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
           "frame-ancestors 'none'"},
          {"Cross-Origin-Opener-Policy", "same-origin"},
          {"Cross-Origin-Resource-Policy", "same-origin"},
          {"Referrer-Policy", "same-origin"},
          {"X-Content-Type-Options", "nosniff"},
          {"X-Frame-Options", "DENY"}};
}

std::string Guard::Address() const {
  return std::string("http://") + kLoopback + ":" + std::to_string(port_) + "/#" + token_;
}

std::optional<Response> Guard::Check(const Request& request, bool needs_token) const {
  const Request::Fields& headers = request.headers;
  // Another site can point its own name at this machine, but the browser then sends that name.
  if (!headers.contains("host") || !IsOwnHost(headers.at("host"))) {
    return Failure(403, "Studio answers only at the address that it printed.");
  }
  if (headers.contains("origin") && headers.at("origin") != "http://" + headers.at("host")) {
    return Failure(403, "Studio answers only its own page.");
  }
  const auto token = headers.find("x-sinew-token");
  if (needs_token && (token == headers.end() || !EqualsInConstantTime(token->second, token_))) {
    return Failure(401, "The token is missing or old. Open the whole address that Studio printed.");
  }
  return std::nullopt;
}

bool Guard::IsOwnHost(const std::string& host) const {
  const std::string port = port_ == 80 ? "" : ":" + std::to_string(port_);
  return host == kLoopback + port || host == "localhost" + port;
}

}  // namespace sinew::studio::server
