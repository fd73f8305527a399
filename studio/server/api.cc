#include "sinew/studio/server/api.h"

#include <charconv>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"
#include "sinew/studio/catalog/description.h"
#include "sinew/studio/catalog/node.h"
#include "sinew/studio/catalog/partitions.h"
#include "sinew/studio/server/upload.h"

namespace sinew::studio::server {
namespace {

using packer::Quoted;

constexpr uint64_t kMostEditBytes = 16 << 20;
constexpr std::chrono::seconds kLongestPoll(15);
constexpr std::string_view kPreviewFiles = "preview/";

std::string ValueOf(const Request::Fields& fields, const std::string& name) {
  const auto found = fields.find(name);
  return found != fields.end() ? found->second : "";
}

// 0 if it is not a number.
uint64_t ParseCount(const std::string& digits) {
  uint64_t count = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), count);
  return count;
}

Response NoRoute(const Request& request) {
  return Failure(404, "There is no route " + Quoted(request.method + " " + request.path) + ".");
}

// Gives a refusal, unless the receiver got the whole body.
std::optional<Response> ReadBody(const Request& request, uint64_t most_bytes,
                                 const std::function<void(std::string_view)>& receive) {
  uint64_t size = 0;
  const auto take = [&](std::string_view piece) {
    size += piece.size();
    if (size <= most_bytes) receive(piece);
    return size <= most_bytes;
  };
  const bool says_too_much = ParseCount(ValueOf(request.headers, "content-length")) > most_bytes;
  if (!says_too_much && request.read_body(take)) return std::nullopt;
  if (!says_too_much && size <= most_bytes) return Failure(400, "The body could not be read.");
  return Failure(413, "This request may have " + packer::Counted(most_bytes, "byte") + " at most.");
}

}  // namespace

Api::Api(const catalog::Workspace& workspace, Editor& editor)
    : workspace_(workspace),
      editor_(editor),
      catalog_(workspace, editor, bulletin_),
      packager_(workspace, bulletin_) {}

Response Api::Answer(const Request& request) {
  const std::string route = request.path.substr(kPrefix.size());
  if (request.method == "GET") return Get(route, request);
  if (request.method == "POST") return Post(route, request);
  return request.method == "PUT" && route == "file" ? Import(request) : NoRoute(request);
}

void Api::Stop() {
  packager_.Cancel();
  catalog_.Stop();
  bulletin_.Close();
}

Response Api::Get(const std::string& route, const Request& request) {
  const auto query = [&](const char* name) { return ValueOf(request.query, name); };
  if (route == "status") return Status(query("after"));
  if (route == "description") return {DescribeTool(workspace_)};
  if (route == "trash") return {editor_.Trash()};
  if (route.starts_with(kPreviewFiles)) return PreviewFile(route.substr(kPreviewFiles.size()));

  const std::shared_ptr<const catalog::Revision> revision = catalog_.Latest();
  const catalog::Snapshot& snapshot = *revision->snapshot;
  if (route == "tree") return {snapshot.tree.ToJson(revision->number)};
  if (route == "problems") return {catalog::ToJson(revision->problems)};
  if (route == "node") return Node(*revision, query("path"));
  if (route == "preview") {
    return {previews_.Make(snapshot, {query("path"), query("body"), query("controller")})};
  }
  if (route == "partitions") {
    return {DescribePartitions(snapshot, *catalog_.LayoutOf(snapshot), revision->number)};
  }
  if (route == "placed") return {DescribeCopies(*catalog_.LayoutOf(snapshot), query("path"))};
  if (route != "partition") return NoRoute(request);
  std::optional contents = DescribeContents(*catalog_.LayoutOf(snapshot), query("name"));
  if (!contents) return Failure(404, "There is no partition " + Quoted(query("name")) + ".");
  return {std::move(*contents)};
}

Response Api::Post(const std::string& route, const Request& request) {
  if (route == "edit") return Edit(request);
  if (route == "undo") return Save([&](const Analysis&) { return editor_.Undo(); });
  if (route == "redo") return Save([&](const Analysis&) { return editor_.Redo(); });
  if (route == "resume") return {Outcome().ToJson(catalog_.Resume())};
  if (route == "suspend") {
    catalog_.Suspend();
  } else if (route == "package") {
    packager_.Start();
  } else if (route == "cancel") {
    packager_.Cancel();
  } else {
    return NoRoute(request);
  }
  return {"{}"};
}

Response Api::Status(const std::string& after) {
  packer::JsonWriter json;
  json.BeginObject().Key("serial").Integer(bulletin_.Wait(ParseCount(after), kLongestPoll));
  catalog_.WriteStatus(json);
  if (const std::optional label = editor_.UndoLabel()) json.Key("undo").String(*label);
  if (const std::optional label = editor_.RedoLabel()) json.Key("redo").String(*label);
  packager_.WriteStatus(json);
  return {json.EndObject().Finish()};
}

Response Api::Node(const catalog::Revision& revision, const std::string& path) {
  const catalog::Tree::Row* row = revision.snapshot->tree.Find(path);
  if (row == nullptr) return Failure(404, "There is no " + Quoted(path) + ".");
  return {DescribeNode(revision, *row, editor_.View(path), workspace_)};
}

Response Api::PreviewFile(const std::string& key_and_name) {
  std::optional bytes =
      previews_.FileOf(packer::FolderOf(key_and_name), packer::NameOf(key_and_name));
  if (!bytes) return Failure(404, "That preview is gone. Ask for it again.");
  return {.body = std::move(*bytes), .type = "application/octet-stream"};
}

Response Api::Edit(const Request& request) {
  std::string body;
  const auto receive = [&](std::string_view piece) { body += piece; };
  if (std::optional refusal = ReadBody(request, kMostEditBytes, receive)) return *refusal;
  return Save([&](const Analysis& analysis) { return editor_.Apply(body, analysis); });
}

Response Api::Import(const Request& request) {
  Upload upload(workspace_.StateFolder());
  const auto receive = [&](std::string_view piece) {
    upload.Append(piece);
    catalog_.StaySuspended();
  };
  if (std::optional refusal = ReadBody(request, packer::kMaxSourceBytes, receive)) return *refusal;
  const std::string_view bytes = upload.Finish();
  return Save([&](const Analysis&) {
    return editor_.Import(ValueOf(request.query, "name"), bytes,
                          ValueOf(request.query, "replace") == "1");
  });
}

Response Api::Save(const std::function<Outcome(const Analysis&)>& change) {
  const auto [outcome, revision] = catalog_.Save(change);
  return {outcome.ToJson(revision), outcome.kind == Outcome::Kind::kNotUnderstood ? 400 : 200};
}

}  // namespace sinew::studio::server
