#include "sinew/tests/packer/import/import_testing.h"

#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <string>

namespace sinew::packer::testing {
namespace {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;
using ::testing::AssertionSuccess;

std::string Joined(const Names& objects) {
  std::string text;
  for (const std::string& members : objects) text += (text.empty() ? "{" : ",{") + members + "}";
  return "[" + text + "]";
}

AssertionResult Says(const Outcome& outcome, std::string_view text) {
  if (outcome.messages.find(text) != std::string::npos) return AssertionSuccess();
  return AssertionFailure() << "the messages are: " << outcome.messages;
}

}  // namespace

Outcome TryImport(const std::string& name, std::string_view bytes, const SideFiles& side_files,
                  const ImportSettings& settings, int folder_depth) {
  Outcome outcome;
  const auto read = [&](const std::string& path) -> std::optional<std::string> {
    outcome.side_files_asked.push_back(path);
    if (!side_files.contains(path)) return std::nullopt;
    return side_files.at(path);
  };
  // An exact copy, so that a sanitizer sees any read past the end.
  const std::vector<char> copy(bytes.begin(), bytes.end());
  Diagnostics diagnostics;
  outcome.source =
      Import({name, {copy.data(), copy.size()}, read, folder_depth}, settings, diagnostics);
  EXPECT_NE(outcome.source.has_value(), diagnostics.has_errors());
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    EXPECT_EQ(diagnostic.file, name);
    outcome.messages += diagnostic.ToString() + "\n";
  }
  return outcome;
}

RawSource Imported(const Outcome& outcome) {
  if (!outcome.source) throw std::runtime_error(outcome.messages);
  return *outcome.source;
}

AssertionResult Refused(const Outcome& outcome, std::string_view text) {
  return outcome.source ? AssertionFailure() << "it was accepted" : Says(outcome, text);
}

AssertionResult Warned(const Outcome& outcome, std::string_view text) {
  return outcome.source ? Says(outcome, text) : AssertionFailure() << outcome.messages;
}

AssertionResult Near(const Floats& actual, const Floats& expected) {
  bool near = actual.size() == expected.size();
  for (size_t i = 0; near && i < actual.size(); ++i)
    near = std::abs(actual[i] - expected[i]) < 2e-6f;
  if (near) return AssertionSuccess();
  return AssertionFailure() << ::testing::PrintToString(actual) << " is not "
                            << ::testing::PrintToString(expected);
}

AssertionResult Near(Float3 actual, Float3 expected) {
  return Near(Floats{actual.x, actual.y, actual.z}, Floats{expected.x, expected.y, expected.z});
}

std::string With(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string WithAll(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string Repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

Gltf& Gltf::View(const std::string& bytes, const std::string& more_members) {
  views_.push_back(R"("buffer":0,"byteOffset":)" + std::to_string(buffer_.size()) +
                   R"(,"byteLength":)" + std::to_string(bytes.size()) +
                   (more_members.empty() ? "" : "," + more_members));
  buffer_ += bytes;
  return *this;
}

Gltf& Gltf::Accessor(const std::string& members) {
  accessors_.push_back(members);
  return *this;
}

Gltf& Gltf::ViewElsewhere(const std::string& members) {
  views_.push_back(members);
  return *this;
}

Gltf& Gltf::Add(int width, const Floats& values) {
  const std::string type =
      width == 1 ? "SCALAR" : (width == 16 ? "MAT4" : "VEC" + std::to_string(width));
  Accessor(R"("bufferView":)" + std::to_string(views_.size()) +
           R"(,"componentType":5126,"type":")" + type + R"(","count":)" +
           std::to_string(values.size() / static_cast<size_t>(width)));
  std::string bytes;
  for (const float value : values) bytes += Bytes({value});
  return View(bytes);
}

std::string Gltf::Json(const std::string& members) const {
  return R"({"asset":{"version":"2.0"},"buffers":[{"uri":"data.bin","byteLength":)" +
         std::to_string(buffer_.size()) + "}],\n\"bufferViews\":" + Joined(views_) +
         ",\n\"accessors\":" + Joined(accessors_) + ",\n" + members + "}";
}

Outcome Gltf::ImportJson(const std::string& json) const {
  return TryImport("a.gltf", json, {{"data.bin", buffer_}});
}

}  // namespace sinew::packer::testing
