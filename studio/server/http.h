#ifndef SINEW_STUDIO_SERVER_HTTP_H_
#define SINEW_STUDIO_SERVER_HTTP_H_

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace sinew::studio::server {

inline constexpr char kLoopback[] = "127.0.0.1";

struct Request {
  using Fields = std::map<std::string, std::string>;
  // Takes the body piece by piece, and returns whether to go on.
  using Receiver = std::function<bool(std::string_view piece)>;

  std::string method;
  std::string path;  // Decoded.
  Fields query;
  Fields headers;  // Their names are in lower case. The values of a repeated one are joined.
  // Returns whether the receiver got all of it.
  std::function<bool(const Receiver&)> read_body;
};

struct Response {
  std::string body;
  int status = 200;
  std::string type = "application/json";
};

// With the protocol's `Failure`.
Response Failure(int status, const std::string& error);

// An HTTP server on the loopback interface.
class HttpServer {
 public:
  using Handler = std::function<Response(const Request&)>;

  // Every response has `headers`. No body of more than `most_bytes` is read.
  HttpServer(const Request::Fields& headers, uint64_t most_bytes);
  ~HttpServer();

  // Port 0 takes any that is free. Gives the port, or nothing if it can't be had.
  std::optional<int> Bind(int port);
  // Calls the handler on threads of its own until Stop(), which waits for them.
  void Start(const Handler& handler);
  void Stop();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sinew::studio::server

#endif  // SINEW_STUDIO_SERVER_HTTP_H_
