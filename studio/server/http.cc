// The only file that sees cpp-httplib, which is slow to compile.

#include "sinew/studio/server/http.h"

#include <cctype>
#include <cstddef>
#include <exception>
#include <thread>
#include <utility>

#include "sinew/packer/support/json_writer.h"

#define CPPHTTPLIB_LISTEN_BACKLOG 128
#include "httplib.h"

namespace sinew::studio::server {
namespace {

// Each open connection holds a thread, and a browser keeps six.
constexpr size_t kThreads = 8, kMostThreads = 128;

Request Translate(const httplib::Request& theirs) {
  Request request = {.method = theirs.method == "HEAD" ? "GET" : theirs.method,
                     .path = theirs.path,
                     .query = {theirs.params.begin(), theirs.params.end()},
                     .read_body = [](const Request::Receiver&) { return true; }};
  for (const auto& [name, value] : theirs.headers) {
    std::string lower = name;
    for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    const auto [header, is_new] = request.headers.emplace(std::move(lower), value);
    if (!is_new) header->second.append(", ").append(value);
  }
  return request;
}

void Answer(const HttpServer::Handler& handler, const Request& request, httplib::Response& theirs) {
  Response response;
  try {
    response = handler(request);
  } catch (const std::exception& error) {
    response = Failure(500, error.what());
  }
  theirs.status = response.status;
  theirs.set_content(std::move(response.body), response.type);
}

// The library gives a body piece by piece only to the handler of a route.
bool HasRouteWithBody(const httplib::Request& request) {
  constexpr std::string_view kStart = "/api/";
  const std::string& path = request.path;
  return (request.method == "POST" || request.method == "PUT") && path.starts_with(kStart) &&
         path.size() > kStart.size() && path.find('/', kStart.size()) == std::string::npos;
}

}  // namespace

Response Failure(int status, const std::string& error) {
  return {packer::JsonWriter().BeginObject().Key("error").String(error).EndObject().Finish(),
          status};
}

struct HttpServer::Parts {
  httplib::Server server;
  std::thread thread;
};

HttpServer::HttpServer(const Request::Fields& headers, uint64_t most_bytes)
    : parts_(std::make_unique<Parts>()) {
  httplib::Server& server = parts_->server;
  server.new_task_queue = [] { return new httplib::ThreadPool(kThreads, kMostThreads); };
  server.set_default_headers({headers.begin(), headers.end()});
  server.set_payload_max_length(most_bytes);
  server.set_tcp_nodelay(true);
  server.set_keep_alive_max_count(SIZE_MAX);
  // The library's own choice, SO_REUSEPORT, would share a port that is taken.
  server.set_socket_options(
      [](socket_t socket) { httplib::set_socket_opt(socket, SOL_SOCKET, SO_REUSEADDR, 1); });
  server.set_error_handler([](const httplib::Request&, httplib::Response& response) {
    if (!response.body.empty()) return;
    const Response failure = Failure(response.status, httplib::status_message(response.status));
    response.set_content(failure.body, failure.type);
  });
}

HttpServer::~HttpServer() { Stop(); }

std::optional<int> HttpServer::Bind(int port) {
  if (port == 0) {
    port = parts_->server.bind_to_any_port(kLoopback);
  } else if (!parts_->server.bind_to_port(kLoopback, port)) {
    return std::nullopt;
  }
  return port > 0 ? std::optional(port) : std::nullopt;
}

void HttpServer::Start(const Handler& handler) {
  httplib::Server& server = parts_->server;
  server.set_pre_routing_handler([=](const httplib::Request& theirs, httplib::Response& response) {
    if (HasRouteWithBody(theirs)) return httplib::Server::HandlerResponse::Unhandled;
    Answer(handler, Translate(theirs), response);
    return httplib::Server::HandlerResponse::Handled;
  });
  const auto with_body = [=](const httplib::Request& theirs, httplib::Response& response,
                             const httplib::ContentReader& read) {
    Request request = Translate(theirs);
    request.read_body = [&](const Request::Receiver& receive) {
      return !theirs.is_multipart_form_data() &&
             read([&](const char* data, size_t size) { return receive({data, size}); });
    };
    Answer(handler, request, response);
  };
  server.Post("/api/:route", with_body).Put("/api/:route", with_body);
  parts_->thread = std::thread([&server] { server.listen_after_bind(); });
  server.wait_until_ready();
}

void HttpServer::Stop() {
  if (!parts_->thread.joinable()) return;
  parts_->server.stop();
  parts_->thread.join();
}

}  // namespace sinew::studio::server
